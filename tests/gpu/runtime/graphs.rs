//! The functions to which 13 added edge data, in both forms.

use super::*;

const WITH_EDGE_DATA: Version = Version::new(12, 3);
const NO_NODE: cudaGraphNode_t = cudaGraphNode_t::NULL;

pub fn new_graph(rt: &Runtime) -> Result<cudaGraph_t, Error> {
    let mut graph = cudaGraph_t::NULL;
    // SAFETY: `graph` is a live local.
    unsafe { rt.cudaGraphCreate(&mut graph, 0) }?;
    Ok(graph)
}

/// # Safety
/// The graph is live, and sound to run.
pub unsafe fn run(rt: &Runtime, graph: cudaGraph_t) -> Result<(), Error> {
    let mut runnable = cudaGraphExec_t::NULL;
    // SAFETY: the caller's promise.
    unsafe {
        rt.cudaGraphInstantiate(&mut runnable, graph, 0)?;
        rt.cudaGraphLaunch(runnable, cudaStreamPerThread)
    }
}

fn fill(memory: *mut c_void, value: u32, count: usize) -> cudaGraphNodeParams {
    let fill = cudaMemsetParamsV2::zeroed()
        .with_dst(memory)
        .with_value(value);
    cudaGraphNodeParams::zeroed()
        .select_memset(fill.with_elementSize(4).with_width(count).with_height(1))
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn edges_are_made_read_and_cut() {
    with_each_runtime(WITH_EDGE_DATA, |rt, _| {
        let (memory, graph) = (upload(rt, &[0; 3])?, new_graph(rt)?);
        let [mut first, mut second, mut from, mut to] = [NO_NODE; 4];
        let (mut data, mut count) = (cudaGraphEdgeData::zeroed(), 1);
        // SAFETY: the fills stay within `memory`, and each array is a live local of `count` elements.
        unsafe {
            rt.cudaGraphAddNode(
                &mut first,
                graph,
                null_mut(),
                null_mut(),
                0,
                &mut fill(memory, 5, 2),
            )?;
            rt.cudaGraphAddNode(
                &mut second,
                graph,
                &first,
                &data,
                1,
                &mut fill(memory, 6, 1),
            )?;
            data.set_from_port(9);
            rt.cudaGraphGetEdges(graph, &mut from, &mut to, &mut data, &mut count)?;
            assert_eq!((from, to, data.from_port(), count), (first, second, 0, 1));
            run(rt, graph)?;
            assert_eq!(download(rt, memory)?, [6, 5, 0]);

            rt.cudaGraphRemoveDependencies(graph, &first, &second, &data, 1)?;
            rt.cudaGraphAddDependencies(graph, &second, &first, &data, 1)?;
            rt.cudaGraphNodeGetDependencies(first, &mut from, &mut data, &mut count)?;
            rt.cudaGraphNodeGetDependentNodes(second, &mut to, &mut data, &mut count)?;
            assert_eq!((from, to, count), (second, first, 1));
            run(rt, graph)?;
            assert_eq!(download(rt, memory)?, [5, 5, 0]);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn a_capture_is_read_and_redirected() {
    with_each_runtime(WITH_EDGE_DATA, |rt, _| {
        let (memory, stream) = (upload(rt, &[0])?, new_stream(rt)?);
        // SAFETY: the fill stays within `memory`, and each pointer is null or to a live local.
        unsafe {
            let waits_for = || {
                let mut status = cudaStreamCaptureStatus::cudaStreamCaptureStatusNone;
                let (mut nodes, mut edges, mut count) = (std::ptr::null(), std::ptr::null(), 9);
                rt.cudaStreamGetCaptureInfo(
                    stream,
                    &mut status,
                    null_mut(),
                    null_mut(),
                    &mut nodes,
                    &mut edges,
                    &mut count,
                )
                .map(|()| (status, count))
            };
            let active = cudaStreamCaptureStatus::cudaStreamCaptureStatusActive;
            rt.cudaStreamBeginCapture(stream, cudaStreamCaptureMode::cudaStreamCaptureModeRelaxed)?;
            rt.cudaMemsetAsync(memory, 1, 4, stream)?;
            assert_eq!(waits_for()?, (active, 1));
            let replace =
                cudaStreamUpdateCaptureDependenciesFlags::cudaStreamSetCaptureDependencies;
            rt.cudaStreamUpdateCaptureDependencies(stream, null_mut(), null_mut(), 0, replace.0)?;
            assert_eq!(waits_for()?, (active, 0));
            rt.cudaStreamEndCapture(stream, &mut cudaGraph_t::default())
        }
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn the_forms_of_12_work_there_alone() {
    with_each_runtime(ANY, |rt, _| {
        let graph = new_graph(rt)?;
        let ([mut first, mut second, mut from, mut to], mut count) = ([NO_NODE; 4], 1);
        // SAFETY: each array is a live local of one element.
        unsafe {
            rt.cudaGraphAddEmptyNode(&mut first, graph, null_mut(), 0)?;
            rt.cudaGraphAddEmptyNode(&mut second, graph, null_mut(), 0)?;
            if rt.version() < WITH_EDGE_DATA {
                let newer = rt.cudaGraphAddDependencies(graph, &first, &second, null_mut(), 1);
                assert_names_older_form(newer, "cudaGraphAddDependencies_v1");
            }
            let added = rt.cudaGraphAddDependencies_v1(graph, &first, &second, 1);
            if rt.version().major == 12 {
                added?;
                rt.cudaGraphGetEdges_v1(graph, &mut from, &mut to, &mut count)?;
                assert_eq!((from, to, count), (first, second, 1));
            } else {
                assert_eq!(added.unwrap_err().kind(), ErrorKind::MissingFunction);
            }
            rt.cudaGraphDestroy(graph)
        }
    });
}
