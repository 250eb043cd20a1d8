//! Attributes as one value, where the runtime takes a union and its tag apart.

use super::*;
use crate::Tagged;

impl From<Tagged<cudaLaunchAttributeValue>> for cudaLaunchAttribute {
    #[inline]
    fn from(attribute: Tagged<cudaLaunchAttributeValue>) -> Self {
        Self::zeroed().select_val(attribute)
    }
}

macro_rules! attributes_of {
    ($($owner:ident: $handle:ty, $set:ident = $c_set:ident, $get:ident = $c_get:ident;)*) => {
        impl Runtime {$(
            #[doc = concat!("[`Self::", stringify!($c_set), "`], from what a `select_` function of")]
            /// [`cudaLaunchAttributeValue`] gives.
            ///
            /// # Safety
            /// The handle is live, and so is any handle or memory that the attribute names.
            #[inline]
            pub unsafe fn $set(
                &self,
                $owner: $handle,
                attribute: Tagged<cudaLaunchAttributeValue>,
            ) -> Result<(), Error> {
                // Writable, as `devNode` is filled in despite the header's `const`.
                let mut value = *attribute.value();
                // SAFETY: `value` outlives the call; the caller vouches for the rest.
                unsafe { self.$c_set($owner, attribute.tag(), &raw mut value) }
            }

            #[doc = concat!("[`Self::", stringify!($c_get), "`], with the value and its id together.")]
            ///
            /// # Safety
            /// The handle is live.
            #[inline]
            pub unsafe fn $get(
                &self,
                $owner: $handle,
                id: cudaLaunchAttributeID,
            ) -> Result<Tagged<cudaLaunchAttributeValue>, Error> {
                let mut value = cudaLaunchAttributeValue::zeroed();
                // SAFETY: `value` outlives the call; the caller vouches for the handle.
                unsafe { self.$c_get($owner, id, &mut value) }?;
                Ok(Tagged::new(id, value))
            }
        )*}
    };
}

attributes_of! {
    node: cudaGraphNode_t,
    set_kernel_node_attribute = cudaGraphKernelNodeSetAttribute,
    kernel_node_attribute = cudaGraphKernelNodeGetAttribute;

    stream: cudaStream_t,
    set_stream_attribute = cudaStreamSetAttribute,
    stream_attribute = cudaStreamGetAttribute;
}
