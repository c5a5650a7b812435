//! The modelled time of random numbers, imf's and cuRAND's. That is a peer: compiled and run, never read.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::machine::nvidia_tool;
use super::{Checkout, Class, WholeKernels};

/// The twins of random.cu's kernels.
const KERNELS: &str = r#"
use imf::random::*;

macro_rules! random_kernel {
    ($name:ident, $type:ty, $distribution:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "ptx-kernel" fn $name(output: *mut Vector<$type, 4>, seed: u64, parameter: f64, mut rounds: u32, threads: u32) {
            let Ok::<_, ParameterError>(distribution) = $distribution(parameter) else { return };
            let (mut index, mut group) = (thread_index(), 0u64);
            let generator = Generator::new(seed, index.into());
            loop {
                rounds = count_down(rounds);
                output.add(index as usize).write(Vector(generator.sample4(distribution, group)));
                (index, group) = (index + threads, group + 1);
                if rounds == 0 {
                    break;
                }
            }
        }
    };
}

random_kernel!(bits_u32, u32, |_| Ok(Bits));
random_kernel!(uniform_f32, f32, |_| Ok(Uniform));
random_kernel!(uniform_f64, f64, |_| Ok(Uniform));
random_kernel!(normal_f32, f32, |_| Ok(Normal));
random_kernel!(normal_f64, f64, |_| Ok(Normal));
random_kernel!(exponential_f32, f32, |_| Ok(Exponential));
random_kernel!(exponential_f64, f64, |_| Ok(Exponential));
random_kernel!(gumbel_f32, f32, |_| Ok(Gumbel));
random_kernel!(gumbel_f64, f64, |_| Ok(Gumbel));
random_kernel!(integers_u32, u32, |end| Integers::try_from(0..end as u32));
random_kernel!(integers_u64, u64, |end| Integers::try_from(0..end as u64));
random_kernel!(gamma_f32, f32, |shape| Gamma::try_from(shape as f32));
random_kernel!(gamma_f64, f64, Gamma::<f64>::try_from);
random_kernel!(poisson_u32, u32, Poisson::try_from);
"#;

const THREADS: usize = 256;
const SEED: u64 = 0x1234_5678_9abc_def0;

/// Kernels in which each thread draws from a stream of its own. One is named by its distribution and type: `normal_f32`.
pub struct RandomKernels {
    ptx: String,
    class: Class,
}

impl RandomKernels {
    /// imf's, from the checkout's source.
    pub fn of(checkout: &Checkout, class: Class) -> Result<Self> {
        Ok(Self { ptx: checkout.compile_source(KERNELS, class)?, class })
    }

    /// cuRAND's. It has no exponential or Gumbel variates, so those are CUDA's logarithms of its uniform ones.
    pub fn curand(class: Class) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let [source, ptx] = ["kernels.cu", "kernels.ptx"].map(|name| folder.path().join(name));
        fs::write(&source, include_str!("random.cu"))?;
        let mut nvcc = Command::new("nvcc");
        nvidia_tool(nvcc.args(["--ptx", &format!("-arch=sm_{}", class.arch())]).arg(source).arg("-o").arg(&ptx))?;
        Ok(Self { ptx: fs::read_to_string(ptx)?, class })
    }

    /// Their PTX. cuRAND's also has `first_words`, which random.cu describes.
    pub fn ptx(&self) -> &str {
        &self.ptx
    }

    /// The slots for each value, if there is such a kernel, when a thread draws four values in each of some rounds. Its
    /// start and its stores count too.
    pub fn slots<const N: usize>(&self, kernel: &str, parameter: f64, rounds: [usize; N]) -> Result<Option<[f64; N]>> {
        if !self.ptx.contains(&format!(".entry {kernel}(")) {
            return Ok(None);
        }
        let (kernels, mut slots) = (WholeKernels::new(&self.ptx, &[kernel.to_owned()], self.class)?, [0.0; N]);
        for (slots, rounds) in slots.iter_mut().zip(rounds) {
            let output = vec![0; THREADS * rounds * size_of::<[f64; 4]>()];
            let time = kernels.run(kernel, &mut [output], &[SEED, parameter.to_bits(), rounds as u64], THREADS)?;
            *slots = time.slots / (4 * rounds) as f64;
        }
        Ok(Some(slots))
    }
}
