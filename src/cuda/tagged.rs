//! Attributes as one value, where the driver takes a union and its tag apart.

use super::{
    CUgraphNode, CUlaunchAttribute, CUlaunchAttributeID, CUlaunchAttributeValue, CUstream, Driver,
    Error,
};
use crate::Tagged;

impl From<Tagged<CUlaunchAttributeValue>> for CUlaunchAttribute {
    /// ```
    /// use native_struct::cuda::*;
    ///
    /// let shape = CUlaunchAttribute::from(CUlaunchAttributeValue::select_clusterDim(4, 1, 1));
    /// assert_eq!(shape.id(), CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
    /// ```
    #[inline]
    fn from(attribute: Tagged<CUlaunchAttributeValue>) -> Self {
        Self::zeroed().select_value(attribute)
    }
}

impl Driver {
    /// [`cuGraphKernelNodeSetAttribute`](Self::cuGraphKernelNodeSetAttribute), from what a
    /// `select_` function of [`CUlaunchAttributeValue`] gives.
    ///
    /// # Safety
    /// `node` is live, and so is any handle or memory that the attribute names.
    #[inline]
    pub unsafe fn set_kernel_node_attribute(
        &self,
        node: CUgraphNode,
        attribute: Tagged<CUlaunchAttributeValue>,
    ) -> Result<(), Error> {
        // Writable, as the header has the driver fill in `devNode` despite the `const`.
        let mut value = *attribute.value();
        // SAFETY: `value` outlives the call; the caller vouches for the rest.
        unsafe { self.cuGraphKernelNodeSetAttribute(node, attribute.tag(), &raw mut value) }
    }

    /// [`cuGraphKernelNodeGetAttribute`](Self::cuGraphKernelNodeGetAttribute), with the value and
    /// its id together.
    ///
    /// # Safety
    /// `node` is live.
    #[inline]
    pub unsafe fn kernel_node_attribute(
        &self,
        node: CUgraphNode,
        id: CUlaunchAttributeID,
    ) -> Result<Tagged<CUlaunchAttributeValue>, Error> {
        let mut value = CUlaunchAttributeValue::zeroed();
        // SAFETY: `value` outlives the call; the caller vouches for the node.
        unsafe { self.cuGraphKernelNodeGetAttribute(node, id, &mut value) }?;
        Ok(Tagged::new(id, value))
    }

    /// [`cuStreamSetAttribute`](Self::cuStreamSetAttribute), from what a `select_` function of
    /// [`CUlaunchAttributeValue`] gives.
    ///
    /// # Safety
    /// `stream` is live, and so is any memory that the attribute names.
    #[inline]
    pub unsafe fn set_stream_attribute(
        &self,
        stream: CUstream,
        attribute: Tagged<CUlaunchAttributeValue>,
    ) -> Result<(), Error> {
        // SAFETY: the value outlives the call; the caller vouches for the rest.
        unsafe { self.cuStreamSetAttribute(stream, attribute.tag(), attribute.value()) }
    }

    /// [`cuStreamGetAttribute`](Self::cuStreamGetAttribute), with the value and its id together.
    ///
    /// # Safety
    /// `stream` is live.
    #[inline]
    pub unsafe fn stream_attribute(
        &self,
        stream: CUstream,
        id: CUlaunchAttributeID,
    ) -> Result<Tagged<CUlaunchAttributeValue>, Error> {
        let mut value = CUlaunchAttributeValue::zeroed();
        // SAFETY: `value` outlives the call; the caller vouches for the stream.
        unsafe { self.cuStreamGetAttribute(stream, id, &mut value) }?;
        Ok(Tagged::new(id, value))
    }
}
