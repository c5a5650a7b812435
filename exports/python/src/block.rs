//! `imf::block`, on each row of an array.

use imf::block::{self, BlockFormat, Nvfp4, ScaleRule, ScaleTiles, TorchDevice, TorchaoNvfp4, TransformerEngineNvfp4};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::{Array, rows, rows_mut};

fn torch_device(format: &str) -> TorchDevice {
    if format.ends_with("cuda") { TorchDevice::Cuda } else { TorchDevice::Cpu }
}

/// Runs code that is generic over the format of this name. `$shared` is the number that an NVFP4 tensor's blocks share.
macro_rules! with_format {
    ($name:expr, $shared:expr, |$format:ident| $body:block) => {
        with_format!($name, $format, $body,
            "mxfp8_e4m3" => block::MXFP8_E4M3,
            "mxfp8_e5m2" => block::MXFP8_E5M2,
            "mxfp6_e2m3" => block::MXFP6_E2M3,
            "mxfp6_e3m2" => block::MXFP6_E3M2,
            "mxfp4" => block::MXFP4,
            "nvfp4" => Nvfp4 { tensor_scale: $shared },
            "nvfp4_transformer_engine" => TransformerEngineNvfp4 { tensor_largest: $shared },
            "nvfp4_torchao_cpu" | "nvfp4_torchao_cuda" => TorchaoNvfp4 { tensor_scale: $shared, device: torch_device($name) }
        )
    };
    ($name:expr, $format:ident, $body:block, $($pattern:pat => $value:expr),+) => {
        match $name {
            $($pattern => {
                let $format = $value;
                $body
                Ok(())
            })+
            other => Err(PyValueError::new_err(format!("{other:?} is no block format"))),
        }
    };
}

/// What the blocks of an NVFP4 tensor with this largest magnitude share.
#[pyfunction]
fn block_reaching(format: &str, largest: f32) -> f32 {
    match format {
        "nvfp4" => Nvfp4::reaching(largest).tensor_scale,
        "nvfp4_transformer_engine" => TransformerEngineNvfp4::reaching(largest).tensor_largest,
        _ => TorchaoNvfp4::reaching(largest, torch_device(format)).tensor_scale,
    }
}

#[pyfunction]
fn block_quantize(
    py: Python<'_>,
    name: &str,
    shared: f32,
    rule: &str,
    count: usize,
    arrays: [Array; 3],
) -> PyResult<()> {
    let rule = match rule {
        "standard" => ScaleRule::Standard,
        "up" => ScaleRule::Up,
        "even" => ScaleRule::Even,
        _ => return Err(PyValueError::new_err(format!("the rule is 'standard', 'up' or 'even', not '{rule}'"))),
    };
    let [values, mut scales, mut pairs] = arrays;
    py.detach(|| {
        with_format!(name, shared, |format| {
            let results = rows_mut(scales.write()?, count).zip(rows_mut(pairs.write()?, count));
            for (values, (scales, pairs)) in rows(values.read()?, count).zip(results) {
                format.quantize(values, rule, scales, pairs);
            }
        })
    })
}

#[pyfunction]
fn block_dequantize(py: Python<'_>, name: &str, shared: f32, count: usize, arrays: [Array; 3]) -> PyResult<()> {
    let [mut values, scales, pairs] = arrays;
    py.detach(|| {
        with_format!(name, shared, |format| {
            let blocks = rows(scales.read()?, count).zip(rows(pairs.read()?, count));
            for (values, (scales, pairs)) in rows_mut(values.write()?, count).zip(blocks) {
                format.dequantize(scales, pairs, values);
            }
        })
    })
}

#[pyfunction]
fn block_padded_len(rows: usize, columns: usize) -> usize {
    ScaleTiles { rows, columns }.padded_len()
}

#[pyfunction]
fn block_tile(rows: usize, columns: usize, scales: Array, mut tiled: Array) -> PyResult<()> {
    ScaleTiles { rows, columns }.tile::<u8>(scales.read()?, tiled.write()?);
    Ok(())
}

#[pyfunction]
fn block_untile(rows: usize, columns: usize, tiled: Array, mut scales: Array) -> PyResult<()> {
    ScaleTiles { rows, columns }.untile::<u8>(tiled.read()?, scales.write()?);
    Ok(())
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(block_reaching, module)?)?;
    module.add_function(wrap_pyfunction!(block_quantize, module)?)?;
    module.add_function(wrap_pyfunction!(block_dequantize, module)?)?;
    module.add_function(wrap_pyfunction!(block_padded_len, module)?)?;
    module.add_function(wrap_pyfunction!(block_tile, module)?)?;
    module.add_function(wrap_pyfunction!(block_untile, module)?)
}
