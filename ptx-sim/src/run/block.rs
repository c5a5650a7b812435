//! Runs the blocks in order, and the warps of each in turns.

use super::barrier::Barriers;
use super::device::Device;
use super::warp::{Scratch, Warp};
use crate::lanes::WARP_SIZE;
use crate::{Error, ErrorKind};

/// Stops early if the launch [must restart](Device::must_restart).
pub fn run_all(device: &mut Device) -> Result<(), Error> {
    let (mut spare_warps, mut scratch) = (Vec::new(), Scratch::default());
    for block in 0..device.launch.grid.into_iter().map(u64::from).product() {
        device.start_block(block);
        let outcome = run(device, &mut spare_warps, &mut scratch);
        // A missing barrier also makes a value look unwritten, and the race is then the better report.
        let is_race = outcome.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::DataRace(_)));
        match device.checker().and_then(|mut checker| checker.suspicion.take()) {
            Some((error, is_unwritten)) if !(is_unwritten && is_race) => return Err(error),
            _ => outcome?,
        }
        if device.must_restart() {
            break;
        }
    }
    Ok(())
}

/// A finished warp's storage goes to the next, so a kernel without barriers needs only one warp's worth.
fn run<'a>(device: &mut Device<'a>, spare: &mut Vec<Warp<'a>>, scratch: &mut Scratch) -> Result<(), Error> {
    let mut unfinished = Vec::new();
    for first_thread in (0..device.threads).step_by(WARP_SIZE) {
        let mut warp = spare.pop().unwrap_or_default();
        warp.start(device, first_thread);
        warp.take_turn(device, scratch)?;
        if warp.is_finished() { &mut *spare } else { &mut unfinished }.push(warp);
        if device.must_restart() {
            return Ok(());
        }
    }
    let mut barriers = Barriers::default();
    while !unfinished.is_empty() && !device.must_restart() {
        barriers.release(&mut unfinished, device)?;
        for warp in &mut unfinished {
            warp.take_turn(device, scratch)?;
        }
        spare.extend(unfinished.extract_if(.., |warp| warp.is_finished()));
    }
    Ok(())
}
