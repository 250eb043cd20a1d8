//! No method reaches the other release's function of its name, even in a library that has both.

use super::fake;
use native_struct::cuda::runtime::*;
use native_struct::cuda::{DefaultStream, Error, ErrorKind};
use std::mem::zeroed;

type Call = unsafe fn(&Runtime) -> Result<(), Error>;

/// A method, what it calls in 12 and in 13, and a call of it with every argument zero.
macro_rules! calls {
    ($($method:ident($($argument:tt)*) $in_12:literal $in_13:literal)*) => {
        [$((stringify!($method), [$in_12, $in_13], (|rt| {
            // SAFETY: zero is a value of every C type, and the library ignores its arguments.
            unsafe { rt.$method($(calls!(@zero $argument)),*) }
        }) as Call)),*]
    };
    (@zero $argument:tt) => { zeroed() };
}

/// An empty symbol means that nothing may be called.
const CALLS: [(&str, [&str; 2], Call); 31] = calls! {
    cudaChooseDevice(_ _) "cudaChooseDevice" "cudaChooseDevice"
    cudaChooseDevice_v1(_ _) "cudaChooseDevice" ""
    cudaGetDeviceProperties(_ _) "cudaGetDeviceProperties_v2" "cudaGetDeviceProperties"
    cudaGetDeviceProperties_v2(_ _) "cudaGetDeviceProperties_v2" ""
    cudaGraphAddDependencies(_ _ _ _ _) "cudaGraphAddDependencies_v2" "cudaGraphAddDependencies"
    cudaGraphAddDependencies_v1(_ _ _ _) "cudaGraphAddDependencies" ""
    cudaGraphAddNode(_ _ _ _ _ _) "cudaGraphAddNode_v2" "cudaGraphAddNode"
    cudaGraphAddNode_v1(_ _ _ _ _) "cudaGraphAddNode" ""
    cudaGraphGetEdges(_ _ _ _ _) "cudaGraphGetEdges_v2" "cudaGraphGetEdges"
    cudaGraphGetEdges_v1(_ _ _ _) "cudaGraphGetEdges" ""
    cudaGraphNodeGetDependencies(_ _ _ _) "cudaGraphNodeGetDependencies_v2" "cudaGraphNodeGetDependencies"
    cudaGraphNodeGetDependencies_v1(_ _ _) "cudaGraphNodeGetDependencies" ""
    cudaGraphNodeGetDependentNodes(_ _ _ _) "cudaGraphNodeGetDependentNodes_v2" "cudaGraphNodeGetDependentNodes"
    cudaGraphNodeGetDependentNodes_v1(_ _ _) "cudaGraphNodeGetDependentNodes" ""
    cudaGraphRemoveDependencies(_ _ _ _ _) "cudaGraphRemoveDependencies_v2" "cudaGraphRemoveDependencies"
    cudaGraphRemoveDependencies_v1(_ _ _ _) "cudaGraphRemoveDependencies" ""
    cudaMemAdvise(_ _ _ _) "cudaMemAdvise_v2" "cudaMemAdvise"
    cudaMemAdvise_v1(_ _ _ _) "cudaMemAdvise" ""
    cudaMemPrefetchAsync(_ _ _ _ _) "cudaMemPrefetchAsync_v2" "cudaMemPrefetchAsync"
    cudaMemPrefetchAsync_v1(_ _ _ _) "cudaMemPrefetchAsync" ""
    cudaMemcpy3DBatchAsync(_ _ _ _) "cudaMemcpy3DBatchAsync" "cudaMemcpy3DBatchAsync"
    cudaMemcpy3DBatchAsync_v1(_ _ _ _ _) "cudaMemcpy3DBatchAsync" ""
    cudaMemcpyBatchAsync(_ _ _ _ _ _ _ _) "cudaMemcpyBatchAsync" "cudaMemcpyBatchAsync"
    cudaMemcpyBatchAsync_v1(_ _ _ _ _ _ _ _ _) "cudaMemcpyBatchAsync" ""
    cudaSignalExternalSemaphoresAsync(_ _ _ _) "cudaSignalExternalSemaphoresAsync_v2" "cudaSignalExternalSemaphoresAsync"
    cudaStreamGetCaptureInfo(_ _ _ _ _ _ _) "cudaStreamGetCaptureInfo_v3" "cudaStreamGetCaptureInfo"
    cudaStreamGetCaptureInfo_v2(_ _ _ _ _ _) "cudaStreamGetCaptureInfo_v2" ""
    cudaStreamUpdateCaptureDependencies(_ _ _ _ _) "cudaStreamUpdateCaptureDependencies_v2" "cudaStreamUpdateCaptureDependencies"
    cudaStreamUpdateCaptureDependencies_v1(_ _ _ _) "cudaStreamUpdateCaptureDependencies" ""
    cudaThreadExit() "cudaThreadExit" ""
    cudaWaitExternalSemaphoresAsync(_ _ _ _) "cudaWaitExternalSemaphoresAsync_v2" "cudaWaitExternalSemaphoresAsync"
};

/// Each function fails, and the status's name is then the symbol that ran.
fn recorder(version: u32, has: impl Fn(&str) -> bool) -> Runtime {
    let mut symbols: Vec<&str> = CALLS.iter().flat_map(|(_, symbols, _)| *symbols).collect();
    symbols.retain(|symbol| !symbol.is_empty() && has(symbol));
    symbols.sort();
    symbols.dedup();
    let mut source = String::from(
        "static const char *last;\nconst char *cudaGetErrorName(int status) { return last; }\n",
    );
    for symbol in symbols {
        for suffix in ["", "_ptsz"] {
            source += &format!("int {symbol}{suffix}(void) {{ last = __func__; return 1; }}\n");
        }
    }
    fake::load(&fake::library(version, &source))
}

fn error(rt: &Runtime, call: Call) -> Error {
    // SAFETY: `rt` is a recorder.
    unsafe { call(rt) }.unwrap_err()
}

#[test]
fn the_release_decides_which_symbol_is_called() {
    for (index, version) in [12090, 13000].into_iter().enumerate() {
        let rt = recorder(version, |_| true);
        let per_thread = rt.with_default_stream(DefaultStream::PerThread);
        for (method, symbols, call) in CALLS {
            let (symbol, found) = (symbols[index], error(&rt, call));
            assert_eq!(found.function(), Some(method));
            assert_eq!(
                [rt.has(method), per_thread.has(method)],
                [!symbol.is_empty(); 2],
                "{method}"
            );
            if symbol.is_empty() {
                assert_eq!(found.kind(), ErrorKind::MissingFunction, "{found}");
                continue;
            }
            assert_eq!(
                found.to_string(),
                format!("{method} failed with {symbol} (1)")
            );

            let takes_stream = method.contains("Async") || method.contains("Stream");
            let suffix = if takes_stream { "_ptsz" } else { "" };
            let expected = format!("{method} failed with {symbol}{suffix} (1)");
            assert_eq!(error(&per_thread, call).to_string(), expected);
        }
    }
}

fn call_of(wanted: &str) -> Call {
    CALLS
        .iter()
        .find(|(method, ..)| *method == wanted)
        .unwrap()
        .2
}

#[test]
fn a_missing_form_names_the_one_that_works() {
    let early = recorder(12010, |symbol| !symbol.ends_with("_v2"));
    let message = |rt: &Runtime, method| {
        let message = error(rt, call_of(method)).to_string();
        message.replace(rt.path().to_str().unwrap(), "FILE")
    };
    assert_eq!(
        message(&early, "cudaMemAdvise"),
        "cudaMemAdvise is missing: it needs CUDA 12.2, and FILE is from CUDA 12.1 and has no \
         symbol cudaMemAdvise_v2; the older form is cudaMemAdvise_v1"
    );
    assert_eq!(
        message(&recorder(13020, |_| true), "cudaMemAdvise_v1"),
        "cudaMemAdvise_v1 is missing: CUDA 13.0 removed it, and FILE is from CUDA 13.2; the newer \
         form is cudaMemAdvise"
    );
}

#[test]
fn a_batch_gets_somewhere_to_put_its_failed_index() {
    let source = "
        typedef unsigned long n;
        int cudaMemcpyBatchAsync(n a, n b, n c, n d, n e, n f, n g, n *failed, n stream) {
            *failed = 0;
            return !(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7 && stream == 8);
        }
        int cudaMemcpy3DBatchAsync(n count, n list, n *failed, n flags, n stream) {
            *failed = 0;
            return !(count == 1 && list == 2 && flags == 3 && stream == 8);
        }";
    let rt = fake::load(&fake::library(12080, source));
    use std::ptr::without_provenance_mut as at;
    let stream = native_struct::cuda::CUstream(at(8));
    // SAFETY: the library follows no pointer but the one that the method adds.
    unsafe {
        rt.cudaMemcpyBatchAsync(at(1), at(2), at(3), 4, at(5), at(6), 7, stream)
            .unwrap();
        rt.cudaMemcpy3DBatchAsync(1, at(2), 3, stream).unwrap();
    }
}

#[test]
fn a_status_is_kept_whether_or_not_it_has_a_name() {
    let source = r#"
        int cudaSetDevice(int status) { return status; }
        int cudaStreamQuery(void *stream) { return 600; }
        const char *cudaGetErrorName(int s) { return s == 101 ? "cudaErrorInvalidDevice" : "no idea"; }
        const char *cudaGetErrorString(int s) { return s == 101 ? "bad ordinal" : "no idea"; }"#;
    let rt = fake::load(&fake::library(13000, source));
    // SAFETY: the library ignores the stream.
    let [known, unknown, busy] = unsafe {
        [
            rt.cudaSetDevice(101),
            rt.cudaSetDevice(4321),
            rt.cudaStreamQuery(cudaStreamLegacy),
        ]
    }
    .map(Result::unwrap_err);
    assert_eq!(
        known.to_string(),
        "cudaSetDevice failed with cudaErrorInvalidDevice (101): bad ordinal"
    );
    assert_eq!(
        unknown.to_string(),
        "cudaSetDevice failed with unknown status 4321"
    );
    assert_eq!(
        (unknown.runtime_status(), unknown.status()),
        (Some(cudaError(4321)), None)
    );
    assert_eq!(busy.runtime_status(), Some(cudaError::cudaErrorNotReady));
    assert_eq!(busy.function(), Some("cudaStreamQuery"));
}
