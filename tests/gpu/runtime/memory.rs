//! Copies, the signatures that 13 changed, and the structs that it grew.

use super::*;

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn a_stream_and_an_allocation_are_shared_with_the_driver() {
    with_each_runtime(ANY, |rt, cu| {
        let (memory, stream) = (upload(rt, &[1, 2, 3, 4])?, new_stream(rt)?);
        let (mut ours, mut theirs) = (0, 1);
        // SAFETY: the fills stay within `memory`, and each pointer is to a live local.
        unsafe {
            cu.cuMemsetD32Async(memory as u64, 7, 3, stream)?;
            rt.cudaMemsetAsync(memory, 0, 4, stream)?;
            cu.cuStreamSynchronize(stream)?;
            rt.cudaStreamQuery(stream)?;
            assert_eq!(download(rt, memory)?, [0, 7, 7, 4]);

            rt.cudaStreamGetId(stream, &mut ours)?;
            cu.cuStreamGetId(stream, &mut theirs)?;
            assert_eq!(ours, theirs);

            let policy = cudaSynchronizationPolicy::cudaSyncPolicyYield;
            let yields = cudaLaunchAttributeValue::select_syncPolicy(policy);
            rt.set_stream_attribute(stream, yields)?;
            assert_eq!(rt.stream_attribute(stream, yields.tag())?, yields);
            cu.cuStreamDestroy(stream)?;
            rt.cudaFree(memory)
        }
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn the_null_stream_can_be_the_threads_own() {
    with_each_runtime(ANY, |rt, _| {
        let per_thread = rt.with_default_stream(native_struct::cuda::DefaultStream::PerThread);
        let id = |rt: &Runtime, stream| {
            let mut id = 0;
            // SAFETY: `id` is a live local.
            unsafe { rt.cudaStreamGetId(stream, &mut id) }.map(|()| id)
        };
        assert_ne!(id(rt, cudaStreamLegacy)?, id(rt, cudaStreamPerThread)?);
        assert_eq!(id(rt, cudaStream_t::NULL)?, id(rt, cudaStreamLegacy)?);
        assert_eq!(
            id(&per_thread, cudaStream_t::NULL)?,
            id(rt, cudaStreamPerThread)?
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn advice_and_prefetches_reach_their_location() {
    const BYTES: usize = 1 << 16;
    with_each_runtime(ANY, |rt, _| {
        let (mut memory, stream) = (null_mut(), new_stream(rt)?);
        let (advice, gpu) = (
            cudaMemoryAdvise::cudaMemAdviseSetPreferredLocation,
            cudaMemLocation::device(0),
        );
        // SAFETY: each range is the allocation, and each other pointer is to a live local.
        unsafe {
            rt.cudaMallocManaged(&mut memory, BYTES, cudaMemAttachGlobal)?;
            let places = || {
                [
                    cudaMemRangeAttribute::cudaMemRangeAttributePreferredLocation,
                    cudaMemRangeAttribute::cudaMemRangeAttributeLastPrefetchLocation,
                ]
                .map(|which| {
                    let mut device = 99;
                    let out = (&raw mut device).cast();
                    rt.cudaMemRangeGetAttribute(out, 4, which, memory, BYTES)
                        .unwrap();
                    device
                })
            };
            assert_eq!(places(), [cudaInvalidDeviceId; 2]);

            let advised = rt.cudaMemAdvise(memory, BYTES, advice, gpu);
            let prefetched = rt.cudaMemPrefetchAsync(memory, BYTES, gpu, 0, stream);
            if rt.version() < Version::new(12, 2) {
                assert_names_older_form(advised, "cudaMemAdvise_v1");
                assert_names_older_form(prefetched, "cudaMemPrefetchAsync_v1");
            } else {
                advised.and(prefetched)?;
                assert_eq!(places(), [0; 2]);
            }
            if rt.version().major == 12 {
                rt.cudaMemAdvise_v1(memory, BYTES, advice, cudaCpuDeviceId)?;
                rt.cudaMemPrefetchAsync_v1(memory, BYTES, cudaCpuDeviceId, stream)?;
                assert_eq!(places(), [cudaCpuDeviceId; 2]);
            }
            rt.cudaStreamSynchronize(stream)?;
            rt.cudaFree(memory)
        }
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn batches_are_copied() {
    with_each_runtime(Version::new(12, 8), |rt, _| {
        let (from, to, stream) = (
            upload(rt, &[1, 2, 3, 4])?,
            upload(rt, &[0; 4])?,
            new_stream(rt)?,
        );
        let order = cudaMemcpySrcAccessOrder::cudaMemcpySrcAccessOrderStream;
        let at = |memory: *mut c_void, index: usize| memory.wrapping_byte_add(4 * index);
        let (dsts, srcs) = ([at(to, 0), at(to, 1)], [at(from, 3).cast_const(), from]);
        let mut attrs = cudaMemcpyAttributes::zeroed().with_srcAccessOrder(order);

        let side = |memory| {
            cudaMemcpy3DOperand::zeroed().select_op_ptr(memory, 0, 0, cudaMemLocation::zeroed())
        };
        let mut last = cudaMemcpy3DBatchOp::zeroed()
            .with_src(side(at(from, 2)))
            .with_dst(side(at(to, 3)))
            .with_extent(
                cudaExtent::zeroed()
                    .with_width(4)
                    .with_height(1)
                    .with_depth(1),
            )
            .with_srcAccessOrder(order);
        rt.check(&last)?;
        // SAFETY: each copy stays within its allocations, and each array has `count` elements.
        unsafe {
            let sizes = [4, 8];
            rt.cudaMemcpyBatchAsync(
                dsts.as_ptr(),
                srcs.as_ptr(),
                sizes.as_ptr(),
                2,
                &mut attrs,
                &mut 0,
                1,
                stream,
            )?;
            rt.cudaMemcpy3DBatchAsync(1, &mut last, 0, stream)?;
            assert_eq!(download(rt, to)?, [4, 1, 2, 3]);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn structs_that_grew_go_in_and_come_out() {
    with_each_runtime(ANY, |rt, _| {
        let memory = upload(rt, &[0; 64])?;
        let (mut found, mut back, mut texture) = (
            cudaPointerAttributes::zeroed(),
            cudaResourceDesc::zeroed(),
            0,
        );
        // SAFETY: the texture lies within `memory`, and each pointer is to a live local.
        unsafe {
            rt.cudaPointerGetAttributes(&mut found, memory)?;
            assert_eq!(
                (found.r#type(), found.devicePointer()),
                (cudaMemoryType::cudaMemoryTypeDevice, memory)
            );

            let kind = cudaChannelFormatKind::cudaChannelFormatKindUnsigned;
            let format = rt.cudaCreateChannelDesc(16, 16, 0, 0, kind)?;
            assert_eq!((format.y(), format.z(), format.f()), (16, 0, kind));
            let resource = cudaResourceDesc::zeroed().select_res_linear(memory, format, 256);
            rt.cudaCreateTextureObject(
                &mut texture,
                &resource,
                &cudaTextureDesc::zeroed(),
                null_mut(),
            )?;
            rt.cudaGetTextureObjectResourceDesc(&mut back, texture)?;
            assert_eq!(back, resource);
            rt.cudaDestroyTextureObject(texture)
        }
    });
}
