//! The GPU that cuda-oxide compiles for. It sets no `cfg`, so imf reads the variables that it reads.

/// What `--arch` says, or else the GPU that `cargo oxide run` found, or else the compiler's default.
pub(crate) const ARCHITECTURE: &str = match (option_env!("CUDA_OXIDE_TARGET"), option_env!("CUDA_OXIDE_DEVICE_ARCH")) {
    (Some(name), _) | (None, Some(name)) => name,
    (None, None) => "sm_80",
};

/// Whether the architecture has any of these target features.
macro_rules! any_feature {
    ($($feature:literal),+) => {{
        use $crate::target::cuda_oxide::architecture::{ARCHITECTURE, has};
        $(has(ARCHITECTURE, $feature))||+
    }};
}

/// Whether an architecture is a feature's, or a later one. A feature with a suffix, such as `sm_90a`, needs an
/// architecture with one. The version of PTX is the oldest that has the architecture, so no such feature is set.
pub(crate) const fn has(architecture: &str, feature: &str) -> bool {
    matches!(feature.as_bytes(), [b's', b'm', ..])
        && number_in(architecture) >= number_in(feature)
        && (is_specific(architecture) || !is_specific(feature))
}

const fn is_specific(name: &str) -> bool {
    matches!(name.as_bytes(), [.., b'a' | b'f'])
}

/// The digits of a name. The compiler itself refuses one that is no architecture's.
const fn number_in(name: &str) -> u32 {
    let (mut rest, mut number) = (name.as_bytes(), 0u32);
    while let [byte, later @ ..] = rest {
        if byte.is_ascii_digit() {
            number = number.saturating_mul(10).saturating_add((*byte - b'0') as u32);
        }
        rest = later;
    }
    number
}
