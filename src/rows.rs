//! The modelled costs of `imf::thread::Row`, and of merging exact sums.

use anyhow::Result;
use device_host::cost::{Checkout, Class, Rows};

use crate::results::{MergeCost, RowCost};

/// Models each kernel and each merge on normal variates, for an H100.
pub fn model(checkout: &Checkout) -> Result<(Vec<RowCost>, Vec<MergeCost>)> {
    let kernels = Rows::of(checkout, Class::H100)?;
    let mut rng = fastrand::Rng::with_seed(0);
    let doubles = [(); Rows::LENGTH].map(|()| imf::normcdfinv(rng.f64()));
    let singles = doubles.map(|x| x as f32);
    let row = |name: &str| {
        let [(slots, registers), (plain_slots, plain_registers)] = kernels.slots(name, &singles)?;
        let slots = [slots, plain_slots].map(|slots| (slots * 10.0).round() / 10.0);
        Ok(RowCost { function: name.to_owned(), slots, registers: [registers, plain_registers] })
    };
    let merge = |name: &str| {
        let instructions = [kernels.merge(name, &singles)?, kernels.merge(name, &doubles)?].map(f64::round);
        Ok(MergeCost { function: name.to_owned(), instructions })
    };
    Ok((
        Rows::KERNELS.map(row).into_iter().collect::<Result<_>>()?,
        Rows::MERGES.map(merge).into_iter().collect::<Result<_>>()?,
    ))
}
