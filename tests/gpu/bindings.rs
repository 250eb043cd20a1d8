//! The programs in `examples/bindings` that need a GPU. Each checks its own result.

#[path = "../bind/example.rs"]
mod example;

#[test]
#[ignore = "needs a GPU, clang and NVIDIA's files"]
fn nvml_lists_our_memory_and_process() {
    let output = example::nvml().cargo(&["run"]);
    assert!(output.contains("both lists have the process"), "{output}");
}

#[test]
#[ignore = "needs a GPU, cuBLASLt 13, clang and NVIDIA's files"]
fn cublaslt_multiplies_on_our_stream() {
    let output = example::cublaslt().cargo(&["run"]);
    assert_eq!(output, "all 1536 elements are the host's\n");
}
