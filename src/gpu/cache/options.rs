//! The options whose whole effect is in their text, or in the files that the source includes.

/// Those of NVRTC, nvJitLink and ptxas, without their dashes. Any other may read or write a file.
const UNDERSTOOD: &str = "G O0 O1 O2 O3 Ofast-compile Ofc Xptxas arch builtin-initializer-list \
    builtin-move-forward dc default-device define-macro device-as-default-execution-space device-c \
    device-debug device-float128 device-int128 device-w diag-error diag-suppress diag-warn \
    disable-warnings dlcm dlink-time-opt dlto dopt dw ewp extensible-whole-program \
    extra-device-vectorization fma fmad ftz g generate-line-info gpu-architecture include \
    include-path lineinfo maxrregcount minimal modify-stack-limit no-cache no-source-include \
    pre-include prec-div prec-sqrt ptxas-options rdc relocatable-device-code restrict split-compile \
    std undefine-macro use_fast_math v verbose w warn-lmem-usage warn-on-local-memory-usage \
    warn-on-spills warn-spills";

pub(super) fn are_understood(options: &[&str]) -> bool {
    options
        .iter()
        .all(|option| is_understood(option) && !super::inputs::is_unkeyable(option))
}

fn is_understood(option: &str) -> bool {
    let Some(option) = option.trim().strip_prefix('-') else {
        // It is the value of the option before it.
        return !option.trim().starts_with('@') && !option.contains(" -");
    };
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    match name.trim_start_matches('-') {
        _ if name.starts_with(['D', 'U', 'I']) => true,
        "Xptxas" | "ptxas-options" => value.split([' ', ',', '"']).all(is_understood),
        name => UNDERSTOOD.split(' ').any(|known| known == name) && !value.contains(" -"),
    }
}
