//! Types as older CUDA releases had them. The driver takes only the current ones: convert with
//! [`From`].

use core::ffi::c_int;

use super::{CUaccessPolicyWindow, CUkernelNodeAttrID};
use crate::{Tagged, native_union};

native_union! {
    /// A kernel node's attribute as CUDA 11.0 and LWJGL have it: half the size of today's
    /// [`CUkernelNodeAttrValue`](super::CUkernelNodeAttrValue).
    ///
    /// A driver may touch all 64 bytes of the current union, so never cast a pointer to this one.
    ///
    /// ```
    /// use native_struct::cuda::{CUkernelNodeAttrValue, legacy};
    ///
    /// let old = legacy::CUkernelNodeAttrValue::zeroed().with_cooperative(1);
    /// assert_eq!(CUkernelNodeAttrValue::from(old).cooperative(), 1);
    /// ```
    #[doctest(native_struct::cuda::legacy)]
    #[layout(size = 32, align = 8)]
    #[tag(CUkernelNodeAttrID)]
    pub union CUkernelNodeAttrValue {
        /// A range of memory that L2 treats specially.
        #[when(CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW)]
        accessPolicyWindow: CUaccessPolicyWindow => 0,
        /// Non-zero lets all of the grid's blocks synchronize with each other.
        #[when(CUkernelNodeAttrID::CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE)]
        cooperative: c_int => 0,
    }
}

impl From<CUkernelNodeAttrValue> for super::CUkernelNodeAttrValue {
    /// Keeps all 32 bytes, whichever member was set, and zeroes the rest.
    #[inline]
    fn from(old: CUkernelNodeAttrValue) -> Self {
        let mut current = Self::zeroed();
        current.as_bytes_mut()[..CUkernelNodeAttrValue::SIZEOF].copy_from_slice(old.as_bytes());
        current
    }
}

impl From<Tagged<CUkernelNodeAttrValue>> for Tagged<super::CUkernelNodeAttrValue> {
    #[inline]
    fn from(old: Tagged<CUkernelNodeAttrValue>) -> Self {
        Self::new(old.tag(), (*old.value()).into())
    }
}
