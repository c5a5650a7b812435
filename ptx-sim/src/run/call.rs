//! The stack: calls, returns and `alloca`. Arguments and results are copied between stack frames.

use std::ops::Range;

use super::fault::Fault;
use super::strand::{Active, Frame, Strand};
use super::warp::Warp;
use crate::address::Region;
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::{Call, Function, Parameter, Program, Register, STACK_POINTER};
use crate::{ErrorKind, limits};

impl<'a> Warp<'a> {
    pub fn enter(
        &mut self,
        call: &'a Call,
        address: u64,
        mut strand: Strand<'a>,
        program: &Program,
    ) -> Result<(), ErrorKind> {
        let index = callee_index(call, address, program)?;
        let (caller, callee) = (strand.frame, &program.functions[index]);
        let highest = lanes::each(strand.mask).map(|lane| self.stack_end(lane, &caller)).fold(0, usize::max);
        let stack_start = highest.next_multiple_of(callee.frame_align);
        let stack_end = stack_start + callee.frame_bytes;
        let frame = Frame {
            function: index,
            place: 0,
            first_register: caller.first_register + program.functions[caller.function].registers,
            stack_start,
        };
        limits::check("nested calls", strand.callers.len() + 1, limits::CALL_DEPTH)?;
        limits::check("registers", frame.first_register + callee.registers, limits::REGISTERS)?;
        limits::check("bytes of local memory", stack_end, limits::STACK_BYTES)?;
        self.reserve(frame.first_register + callee.registers, stack_end);
        self.write(STACK_POINTER, &[stack_end as u64; WARP_SIZE], Active { mask: strand.mask, frame: &frame });
        self.pass(strand.mask, (&caller, call.arguments.iter()), (&frame, places(&callee.params)));
        strand.callers.push((caller, call));
        strand.frame = frame;
        self.strands.push(strand);
        Ok(())
    }

    /// Returns from `function`. Returning from the kernel ends the strand.
    pub fn leave(&mut self, mut strand: Strand<'a>, function: &Function) {
        let Some((caller, call)) = strand.callers.pop() else { return };
        self.pass(strand.mask, (&strand.frame, places(&function.results)), (&caller, call.results.iter()));
        strand.frame = caller;
        strand.resume();
        self.strands.push(strand);
    }

    fn stack_end(&self, lane: usize, frame: &Frame) -> usize {
        self.register(STACK_POINTER, frame)[lane] as usize
    }

    pub fn allocate(&mut self, bytes: &Lanes, align: usize, target: Register, active: Active) -> Result<(), Fault> {
        let (mut starts, mut ends) = ([0; WARP_SIZE], [0; WARP_SIZE]);
        for lane in lanes::each(active.mask) {
            let start = self.stack_end(lane, active.frame).next_multiple_of(align);
            let end = start.saturating_add(usize::try_from(bytes[lane]).unwrap_or(usize::MAX));
            limits::check("bytes of local memory", end, limits::STACK_BYTES).map_err(|kind| kind.in_lane(lane))?;
            self.reserve(0, end);
            (starts[lane], ends[lane]) = (start as u64, end as u64);
        }
        self.write(target, &starts, active);
        self.write(STACK_POINTER, &ends, active);
        Ok(())
    }

    pub fn restore_stack(&mut self, saved: &Lanes, active: Active, program: &Program) -> Result<(), Fault> {
        let saved = saved.map(|address| u64::from(address as u32));
        let frame_end = active.frame.stack_start + program.functions[active.frame.function].frame_bytes;
        let is_stray =
            |&lane: &usize| !(frame_end..=self.stack_end(lane, active.frame)).contains(&(saved[lane] as usize));
        if let Some(lane) = lanes::each(active.mask).find(is_stray) {
            let problem =
                format!("`stackrestore` to {:#x}, which no `stacksave` of this call still holds", saved[lane]);
            return Err(ErrorKind::Undefined(problem).in_lane(lane));
        }
        self.write(STACK_POINTER, &saved, active);
        Ok(())
    }

    fn pass<'p>(
        &mut self,
        mask: Mask,
        (from, sources): (&Frame, impl Iterator<Item = &'p Range<usize>>),
        (to, targets): (&Frame, impl Iterator<Item = &'p Range<usize>>),
    ) {
        for (source, target) in sources.zip(targets) {
            let source = from.stack_start + source.start..from.stack_start + source.end;
            for lane in lanes::each(mask) {
                self.stacks[lane].copy_within(source.clone(), to.stack_start + target.start);
                self.garbage.copy_in_stack(lane, source.clone(), to.stack_start + target.start);
            }
        }
    }
}

fn places(parameters: &[Parameter]) -> impl Iterator<Item = &Range<usize>> {
    parameters.iter().map(|parameter| &parameter.place)
}

/// The function at `address`, if this call can be made to it.
fn callee_index(call: &Call, address: u64, program: &Program) -> Result<usize, ErrorKind> {
    let (region, index) = Region::of(address);
    let same_sizes = |a: &[Range<usize>], b: &[Parameter]| a.iter().map(Range::len).eq(places(b).map(Range::len));
    let problem = match program.functions.get(index).filter(|callee| region == Region::Code && !callee.is_kernel) {
        None => format!("call to {address:#x}, which is not a function"),
        Some(callee) if !callee.is_defined() => format!("call to `{}`, which the module does not define", callee.name),
        Some(callee) if !same_sizes(&call.arguments, &callee.params) || !same_sizes(&call.results, &callee.results) => {
            format!("the call's parameters do not match those of `{}`", callee.name)
        }
        Some(_) => return Ok(index),
    };
    Err(ErrorKind::Undefined(problem))
}
