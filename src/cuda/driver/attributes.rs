//! The attributes that the driver passes through a `void *`, each with the type of its value.

use crate::Member;
use crate::bytes::{bytes_of, bytes_of_mut, read_from};
use crate::cuda::*;
use alloc::vec;
use alloc::vec::Vec;
use core::ffi::{c_int, c_void};
use core::marker::PhantomData;

/// Zeroed room for any value. So the driver may write more bytes than the type has, or fewer: it
/// gives some sets of flags as 8, and leaves the size of a truth value unsaid.
type Room = [u64; 4];

/// The type of an attribute's value.
pub trait Value: Copy {
    fn read(room: &Room) -> Self;
    fn write(self, room: &mut Room);
}

impl<T: Member> Value for T {
    #[inline]
    fn read(room: &Room) -> Self {
        read_from(&bytes_of(room)[..size_of::<T>()]).expect("the sizes are equal")
    }

    #[inline]
    fn write(self, room: &mut Room) {
        bytes_of_mut(room)[..size_of::<T>()].copy_from_slice(bytes_of(&self));
    }
}

impl Value for bool {
    #[inline]
    fn read(room: &Room) -> Self {
        room[0] != 0
    }

    #[inline]
    fn write(self, room: &mut Room) {
        room[0] = self.into();
    }
}

#[inline]
fn get<T: Value>(call: impl FnOnce(*mut c_void) -> Result<(), Error>) -> Result<T, Error> {
    let mut room = Room::default();
    call(room.as_mut_ptr().cast())?;
    Ok(T::read(&room))
}

#[inline]
fn set(
    value: impl Value,
    call: impl FnOnce(*mut c_void) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut room = Room::default();
    value.write(&mut room);
    call(room.as_mut_ptr().cast())
}

macro_rules! attributes {
    ($(
        $(#[$doc:meta])*
        $name:ident($key:ident, all but $others:literal) { $($constant:ident: $type:ty = $c_name:ident,)* }
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name<T>($key, PhantomData<fn() -> T>);

        impl $name<()> {$(
            #[doc = concat!("[`", stringify!($key), "::", stringify!($c_name), "`].")]
            pub const $constant: $name<$type> = $name($key::$c_name, PhantomData);
        )*}

        #[cfg(feature = "verify")]
        const _: () = assert!(
            matches!(<$key as crate::reflect::CType>::TYPE, crate::reflect::Type::Enum(all)
                if all.constants.len() == [$($key::$c_name),*].len() + $others),
            concat!("give each ", stringify!($key), " its type here"),
        );
    )*};
}

attributes! {
    /// An attribute of a memory pool whose value is a `T`, for [`Driver::pool_attribute`].
    PoolAttribute(CUmemPool_attribute, all but 0) {
        REUSE_FOLLOW_EVENT_DEPENDENCIES: bool = CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES,
        REUSE_ALLOW_OPPORTUNISTIC: bool = CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC,
        REUSE_ALLOW_INTERNAL_DEPENDENCIES: bool = CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES,
        RELEASE_THRESHOLD: u64 = CU_MEMPOOL_ATTR_RELEASE_THRESHOLD,
        RESERVED_MEM_CURRENT: u64 = CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT,
        RESERVED_MEM_HIGH: u64 = CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH,
        USED_MEM_CURRENT: u64 = CU_MEMPOOL_ATTR_USED_MEM_CURRENT,
        USED_MEM_HIGH: u64 = CU_MEMPOOL_ATTR_USED_MEM_HIGH,
        ALLOCATION_TYPE: CUmemAllocationType = CU_MEMPOOL_ATTR_ALLOCATION_TYPE,
        EXPORT_HANDLE_TYPES: CUmemAllocationHandleType = CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES,
        LOCATION_ID: c_int = CU_MEMPOOL_ATTR_LOCATION_ID,
        LOCATION_TYPE: CUmemLocationType = CU_MEMPOOL_ATTR_LOCATION_TYPE,
        MAX_POOL_SIZE: u64 = CU_MEMPOOL_ATTR_MAX_POOL_SIZE,
        HW_DECOMPRESS_ENABLED: bool = CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED,
        LOCALITY_DOMAIN_ID: c_int = CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID,
    }

    /// An attribute of an address whose value is a `T`, for [`Driver::pointer_attribute`].
    PointerAttribute(CUpointer_attribute, all but 0) {
        CONTEXT: CUcontext = CU_POINTER_ATTRIBUTE_CONTEXT,
        MEMORY_TYPE: CUmemorytype = CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
        DEVICE_POINTER: CUdeviceptr = CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
        HOST_POINTER: *mut c_void = CU_POINTER_ATTRIBUTE_HOST_POINTER,
        P2P_TOKENS: CUDA_POINTER_ATTRIBUTE_P2P_TOKENS = CU_POINTER_ATTRIBUTE_P2P_TOKENS,
        SYNC_MEMOPS: bool = CU_POINTER_ATTRIBUTE_SYNC_MEMOPS,
        BUFFER_ID: u64 = CU_POINTER_ATTRIBUTE_BUFFER_ID,
        IS_MANAGED: bool = CU_POINTER_ATTRIBUTE_IS_MANAGED,
        DEVICE_ORDINAL: c_int = CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
        IS_LEGACY_CUDA_IPC_CAPABLE: bool = CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE,
        RANGE_START_ADDR: CUdeviceptr = CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
        RANGE_SIZE: usize = CU_POINTER_ATTRIBUTE_RANGE_SIZE,
        MAPPED: bool = CU_POINTER_ATTRIBUTE_MAPPED,
        ALLOWED_HANDLE_TYPES: CUmemAllocationHandleType = CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES,
        IS_GPU_DIRECT_RDMA_CAPABLE: bool = CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE,
        ACCESS_FLAGS: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS = CU_POINTER_ATTRIBUTE_ACCESS_FLAGS,
        MEMPOOL_HANDLE: CUmemoryPool = CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE,
        MAPPING_SIZE: usize = CU_POINTER_ATTRIBUTE_MAPPING_SIZE,
        MAPPING_BASE_ADDR: CUdeviceptr = CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
        MEMORY_BLOCK_ID: u64 = CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID,
        IS_HW_DECOMPRESS_CAPABLE: bool = CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE,
        LOCALITY_DOMAIN_ORDINAL: c_int = CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL,
    }

    /// An attribute of managed memory whose value is a `T`, for [`Driver::range_attribute`]. The
    /// one that is a list has [`Driver::range_accessed_by`].
    RangeAttribute(CUmem_range_attribute, all but 1) {
        READ_MOSTLY: bool = CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY,
        PREFERRED_LOCATION: CUdevice = CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION,
        LAST_PREFETCH_LOCATION: CUdevice = CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION,
        PREFERRED_LOCATION_TYPE: CUmemLocationType = CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE,
        PREFERRED_LOCATION_ID: c_int = CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID,
        LAST_PREFETCH_LOCATION_TYPE: CUmemLocationType = CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE,
        LAST_PREFETCH_LOCATION_ID: c_int = CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID,
    }

    /// A measure of the memory that graphs allocate, for [`Driver::graph_memory_attribute`].
    GraphMemoryAttribute(CUgraphMem_attribute, all but 0) {
        USED_MEM_CURRENT: u64 = CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT,
        USED_MEM_HIGH: u64 = CU_GRAPH_MEM_ATTR_USED_MEM_HIGH,
        RESERVED_MEM_CURRENT: u64 = CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT,
        RESERVED_MEM_HIGH: u64 = CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH,
    }
}

/// Attributes, by their types. Each call fails if the driver does not know the attribute, the
/// address or the device, and each setter if the attribute cannot be set.
impl Driver {
    /// [`cuMemPoolGetAttribute`](Self::cuMemPoolGetAttribute).
    ///
    /// ```no_run
    /// # use native_struct::cuda::*;
    /// # let (cu, pool) = (Driver::load()?, CUmemoryPool::NULL);
    /// let bytes: u64 = unsafe { cu.pool_attribute(PoolAttribute::USED_MEM_CURRENT, pool) }?;
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Safety
    /// `pool` is live.
    pub unsafe fn pool_attribute<T: Value>(
        &self,
        attribute: PoolAttribute<T>,
        pool: CUmemoryPool,
    ) -> Result<T, Error> {
        // SAFETY: the caller's promise; there is room for the value.
        get(|value| unsafe { self.cuMemPoolGetAttribute(pool, attribute.0, value) })
    }

    /// [`cuMemPoolSetAttribute`](Self::cuMemPoolSetAttribute).
    ///
    /// # Safety
    /// `pool` is live.
    pub unsafe fn set_pool_attribute<T: Value>(
        &self,
        attribute: PoolAttribute<T>,
        pool: CUmemoryPool,
        value: T,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise; the value has the attribute's type.
        set(value, |value| unsafe {
            self.cuMemPoolSetAttribute(pool, attribute.0, value)
        })
    }

    /// [`cuPointerGetAttribute`](Self::cuPointerGetAttribute).
    pub fn pointer_attribute<T: Value>(
        &self,
        attribute: PointerAttribute<T>,
        address: CUdeviceptr,
    ) -> Result<T, Error> {
        // SAFETY: the driver only looks the address up, and there is room for the value.
        get(|value| unsafe { self.cuPointerGetAttribute(value, attribute.0, address) })
    }

    /// [`cuPointerSetAttribute`](Self::cuPointerSetAttribute).
    ///
    /// # Safety
    /// No code that uses the memory depends on the old value.
    pub unsafe fn set_pointer_attribute<T: Value>(
        &self,
        attribute: PointerAttribute<T>,
        address: CUdeviceptr,
        value: T,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise; the value has the attribute's type.
        set(value, |value| unsafe {
            self.cuPointerSetAttribute(value, attribute.0, address)
        })
    }

    /// [`cuMemRangeGetAttribute`](Self::cuMemRangeGetAttribute), of `len` bytes from `start`.
    pub fn range_attribute<T: Value>(
        &self,
        attribute: RangeAttribute<T>,
        start: CUdeviceptr,
        len: usize,
    ) -> Result<T, Error> {
        let size = size_of::<c_int>();
        // SAFETY: the driver only looks the range up, and there is room for that many bytes.
        get(|value| unsafe { self.cuMemRangeGetAttribute(value, size, attribute.0, start, len) })
    }

    /// The devices, and perhaps [`CU_DEVICE_CPU`], for which the whole of a range is kept mapped.
    #[inline]
    pub fn range_accessed_by(
        &self,
        start: CUdeviceptr,
        len: usize,
    ) -> Result<Vec<CUdevice>, Error> {
        let attribute = CUmem_range_attribute::CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY;
        let mut count = 0;
        // SAFETY: `count` outlives the call.
        unsafe { self.cuDeviceGetCount(&mut count) }?;
        let mut devices = vec![CU_DEVICE_INVALID; count.unsigned_abs() as usize + 1];
        let (size, data) = (size_of_val(&*devices), devices.as_mut_ptr().cast());
        // SAFETY: the driver only looks the range up, and `data` has `size` bytes.
        unsafe { self.cuMemRangeGetAttribute(data, size, attribute, start, len) }?;
        devices.retain(|&device| device != CU_DEVICE_INVALID);
        Ok(devices)
    }

    /// [`cuDeviceGetGraphMemAttribute`](Self::cuDeviceGetGraphMemAttribute).
    pub fn graph_memory_attribute<T: Value>(
        &self,
        attribute: GraphMemoryAttribute<T>,
        device: CUdevice,
    ) -> Result<T, Error> {
        // SAFETY: the driver checks the device, and there is room for the value.
        get(|value| unsafe { self.cuDeviceGetGraphMemAttribute(device, attribute.0, value) })
    }

    /// [`cuDeviceSetGraphMemAttribute`](Self::cuDeviceSetGraphMemAttribute).
    pub fn set_graph_memory_attribute<T: Value>(
        &self,
        attribute: GraphMemoryAttribute<T>,
        device: CUdevice,
        value: T,
    ) -> Result<(), Error> {
        // SAFETY: the driver checks the device, and the value has the attribute's type.
        set(value, |value| unsafe {
            self.cuDeviceSetGraphMemAttribute(device, attribute.0, value)
        })
    }
}
