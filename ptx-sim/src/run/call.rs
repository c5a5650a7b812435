//! Calls and returns. Arguments and results are copied between stack frames.

use std::ops::Range;

use super::warp::{Frame, Strand, Warp};
use crate::address::Region;
use crate::lanes::{self, Mask};
use crate::program::{Call, Function, Program};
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
        let stack_start = caller.stack_end.next_multiple_of(callee.frame_align);
        let frame = Frame {
            function: index,
            place: 0,
            first_register: caller.first_register + program.functions[caller.function].registers,
            stack_start,
            stack_end: stack_start + callee.frame_bytes,
        };
        limits::check("nested calls", strand.callers.len() + 1, limits::CALL_DEPTH)?;
        limits::check("registers", frame.first_register + callee.registers, limits::REGISTERS)?;
        limits::check("bytes of local memory", frame.stack_end, limits::STACK_BYTES)?;
        self.reserve(frame.first_register + callee.registers, frame.stack_end);
        self.pass(strand.mask, (&caller, &call.arguments), (&frame, &callee.params));
        strand.callers.push((caller, call));
        strand.frame = frame;
        self.strands.push(strand);
        Ok(())
    }

    /// Returns from `function`. Returning from the kernel ends the strand.
    pub fn leave(&mut self, mut strand: Strand<'a>, function: &Function) {
        let Some((caller, call)) = strand.callers.pop() else { return };
        self.pass(strand.mask, (&strand.frame, &function.results), (&caller, &call.results));
        strand.frame = caller;
        strand.resume();
        self.strands.push(strand);
    }

    fn pass(
        &mut self,
        mask: Mask,
        (from, sources): (&Frame, &[Range<usize>]),
        (to, targets): (&Frame, &[Range<usize>]),
    ) {
        for (source, target) in sources.iter().zip(targets) {
            let source = from.stack_start + source.start..from.stack_start + source.end;
            for lane in lanes::each(mask) {
                self.stacks[lane].copy_within(source.clone(), to.stack_start + target.start);
                self.garbage.copy_in_stack(lane, source.clone(), to.stack_start + target.start);
            }
        }
    }
}

/// The function at `address`, if this call can be made to it.
fn callee_index(call: &Call, address: u64, program: &Program) -> Result<usize, ErrorKind> {
    let (region, index) = Region::of(address);
    let same_sizes = |a: &[Range<usize>], b: &[Range<usize>]| a.iter().map(Range::len).eq(b.iter().map(Range::len));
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
