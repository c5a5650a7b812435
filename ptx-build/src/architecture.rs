//! The GPU architectures, and the flags that select one.

use crate::{Error, TARGET, toolchain};

/// The oldest architecture on which imf is tested.
const OLDEST_TESTED: u32 = 75;

/// An architecture that the compiler knows.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Architecture {
    number: u32,
    name: String,
}

impl Architecture {
    /// Looks the name up in the compiler's list. LLVM itself would ignore an unknown one, and copy it into the PTX.
    pub(crate) fn find(name: &str) -> Result<Self, Error> {
        let listing = toolchain::run(toolchain::rustc().args(["--print", "target-cpus", "--target", TARGET]))?;
        let mut known: Vec<_> = listing.split_whitespace().filter_map(Self::parse).collect();
        known.sort();
        let Some(index) = known.iter().position(|known| known.name == name) else {
            let names: Vec<_> = known.into_iter().map(|known| known.name).collect();
            return Err(Error::Compile(format!(
                "`{name}` is no GPU architecture; the choices are {}",
                names.join(", ")
            )));
        };
        if known[index].number < OLDEST_TESTED {
            println!("cargo::warning=imf is untested on {name}: its tests start at sm_{OLDEST_TESTED}");
        }
        Ok(known.swap_remove(index))
    }

    fn parse(name: &str) -> Option<Self> {
        let number = name.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()?;
        Some(Self { number, name: name.to_owned() })
    }

    pub(crate) fn flags(&self) -> Vec<String> {
        let mut flags = vec![format!("-Ctarget-cpu={}", self.name)];
        flags.extend(self.ptx_version().map(|version| format!("-Ctarget-feature=+ptx{version}")));
        // rustc has no feature for most of these targets, and LLVM's reflection leaves the suffix out.
        if self.number >= 100 && self.name.ends_with(['a', 'f']) {
            flags.push("--cfg=ptx_family_specific".to_owned());
        }
        flags
    }

    /// The version of PTX, if LLVM's default will not do. That is the oldest which has the architecture, and it can lack
    /// some of the chip's instructions.
    fn ptx_version(&self) -> Option<u32> {
        match self.number {
            // Its 8-bit conversions.
            89 => Some(81),
            // Every driver for CUDA 12 reads this.
            ..=87 | 90 => Some(80),
            _ => None,
        }
    }
}
