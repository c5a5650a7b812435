//! Instructions that touch memory, and hints about it.

use super::Parser;
use super::operand::{Operand, expected};
use super::refusal::{Refusal, exactly, first_and_rest, known, require_count};
use crate::address::Space;
use crate::isa::{self, Atomic, Opcode};
use crate::program::{Access, Action, AsyncCopy, Fence, Filled, Order, SINK, STACK_POINTER, Source};
use crate::types::Type;

impl Parser<'_> {
    fn access(&mut self, address: &Operand, space: Space, element: Type, order: Order) -> Result<Access, Refusal> {
        let &Operand::Address(base, offset) = address else { return Err(expected("an address").into()) };
        let base = base.map_or(Ok(Source::Constant(0)), |name| self.named_source(name))?;
        Ok(Access { space, element, base, offset, order }.with_space_of_variable())
    }

    /// The operands without the cache policy, which changes no result.
    fn without_policy<'o, 'a>(
        &mut self,
        opcode: &Opcode,
        operands: &'o [Operand<'a>],
    ) -> Result<&'o [Operand<'a>], Refusal> {
        if !opcode.has(&["L2::cache_hint"]) {
            return Ok(operands);
        }
        let (policy, operands) = operands.split_last().ok_or(Refusal::OperandCount)?;
        self.source(policy, None)?;
        Ok(operands)
    }

    pub(super) fn load_or_store(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let operands = self.without_policy(opcode, operands)?;
        let (space, element, order) = manner(opcode)?;
        let elements = opcode.choice(&[("v2", 2), ("v4", 4)]).unwrap_or(1);
        known(opcode.is_used_up().then_some(()))?;
        let [first, second] = exactly(operands)?;
        let (address, data) = if opcode.name == "st" { (first, second) } else { (second, first) };
        let (access, data) = (self.access(address, space, element, order)?, data.elements());
        require_count(data.len() == elements)?;
        Ok(if opcode.name == "st" {
            Action::Store { sources: self.values(data, element)?, access }
        } else {
            Action::Load { access, targets: data.iter().map(|data| self.target(data)).collect::<Result<_, _>>()? }
        })
    }

    pub(super) fn matrices(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let (count, space) = (known(opcode.choice(&[("x1", 1), ("x2", 2), ("x4", 4)]))?, opcode.space());
        let is_known = ["sync", "aligned", "m8n8", "b16"].iter().all(|modifier| opcode.flag(modifier));
        let element = Type::from_name(if opcode.flag("trans") { "b16" } else { "b32" });
        let element = known(element.filter(|_| is_known && matches!(space, Space::Shared | Space::Generic)))?;
        let ([first, second], stores) = (exactly(operands)?, opcode.name == "stmatrix");
        let (address, data) = if stores { (first, second) } else { (second, first) };
        require_count(data.elements().len() == count)?;
        let access = self.access(address, space, element, Order::default())?;
        Ok(if stores {
            Action::StoreMatrices { access, sources: self.sources(data.elements(), None)? }
        } else {
            Action::LoadMatrices { access, targets: self.targets(data)? }
        })
    }

    pub(super) fn atomic(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let operands = self.without_policy(opcode, operands)?;
        let (mut space, element, order) = manner(opcode)?;
        let elements = opcode.choice(&[("v2", 2), ("v4", 4), ("v8", 8)]).unwrap_or(1);
        let update = if elements == 1 {
            Atomic::decode(opcode, element)
        } else {
            let is_global = matches!(std::mem::replace(&mut space, Space::Global), Space::Generic | Space::Global);
            Atomic::decode_vector(opcode, element).filter(|_| is_global && elements * element.bytes() <= 16)
        };
        let update = known(update.filter(|_| opcode.is_used_up()))?;
        let (targets, operands) = match first_and_rest(operands)? {
            (Operand::Name("_"), rest) => (vec![SINK; elements], rest),
            (first, rest) if opcode.name == "atom" => (self.targets(first)?, rest),
            _ => (vec![SINK; elements], operands),
        };
        let (address, sources) = first_and_rest(operands)?;
        let sources = if let [vector] = sources { vector.elements() } else { sources };
        require_count(targets.len() == elements && sources.len() == elements * update.operands())?;
        if update == Atomic::CompareAndSwap {
            self.function.last_swap = self.function.code.len();
        }
        let access = self.access(address, space, element, order)?;
        Ok(Action::Atomic { sources: self.values(sources, element)?, access, update, targets })
    }

    /// `cp.async`, and the instructions that wait for it.
    pub(super) fn copy(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        known(opcode.flag("async").then_some(()))?;
        if opcode.flag("commit_group") {
            return exactly::<0>(operands).map(|_| Action::CommitCopies);
        } else if opcode.flag("wait_all") {
            return exactly::<0>(operands).map(|_| Action::WaitForCopies(0));
        } else if opcode.flag("wait_group") {
            let [Source::Constant(pending)] = self.sources(operands, None)?[..] else {
                return Err(expected("a number").into());
            };
            return Ok(Action::WaitForCopies(pending.saturating_add(1)));
        }
        let operands = self.without_policy(opcode, operands)?;
        let sizes: &[u64] = known(opcode.choice(&[("ca", &[4, 8, 16][..]), ("cg", &[16])]))?;
        opcode.drop_memory_hints();
        known(
            ((opcode.space(), opcode.space()) == (Space::Shared, Space::Global) && opcode.is_used_up()).then_some(()),
        )?;
        let [target, source, amounts @ ..] = operands else { return Err(Refusal::OperandCount) };
        let (size, filled) = match self.sources(amounts, None)?[..] {
            [size] => (size, Filled::Length(size)),
            [size, ignores] if self.is_predicate(ignores) => (size, Filled::Unless(ignores)),
            [size, length] => (size, Filled::Length(length)),
            _ => return Err(Refusal::OperandCount),
        };
        let size = match size {
            Source::Constant(size) if sizes.contains(&size) => size as usize,
            _ => return Err(expected(&format!("a size among {sizes:?}")).into()),
        };
        let byte = known(Type::from_name("b8"))?;
        let target = self.access(target, Space::Shared, byte, Order::default())?;
        let source = self.access(source, Space::Global, byte, Order::default())?;
        Ok(Action::StartCopy(Box::new(AsyncCopy { target, source, size, filled })))
    }

    /// A policy is opaque, and nothing here reads it.
    pub(super) fn create_policy(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let counts = known(opcode.choice(&[("fractional", [1, 2]), ("range", [4, 4]), ("cvt", [2, 2])]))?;
        opcode.drop_memory_hints();
        opcode.flag("global");
        known(opcode.type_among(&["b64"]))?;
        require_count(counts.contains(&operands.len()))?;
        let targets = vec![self.target(&operands[0])?];
        Ok(Action::Compute { operation: isa::copy(), sources: vec![Source::Constant(0)], targets })
    }

    pub(super) fn stack(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let ty = known(opcode.type_among(&["u32", "u64"]))?;
        Ok(match (opcode.name, operands) {
            ("stacksave", [target]) => {
                let (sources, targets) = (vec![Source::Register(STACK_POINTER)], vec![self.target(target)?]);
                Action::Compute { operation: isa::copy(), sources, targets }
            }
            ("stackrestore", [saved]) => Action::RestoreStack(self.source(saved, None)?),
            ("alloca", [target, bytes, align @ ..]) => {
                let align = match self.sources(align, None)?[..] {
                    // LLVM writes 0 for the default.
                    [] | [Source::Constant(0)] => 8,
                    [Source::Constant(align @ ..=0x80_0000)] if align.is_power_of_two() => align.max(8) as usize,
                    _ => return Err(expected("a power of two up to 2^23").into()),
                };
                Action::Allocate { bytes: self.source(bytes, None)?, ty, align, target: self.target(target)? }
            }
            _ => return Err(Refusal::OperandCount),
        })
    }
}

pub fn fence(opcode: &mut Opcode) -> Action {
    let fence =
        Fence { scope: opcode.scope(), acquires: !opcode.has(&["release"]), releases: !opcode.has(&["acquire"]) };
    opcode.drop_memory_hints();
    Action::Fence(fence)
}

fn manner(opcode: &mut Opcode) -> Result<(Space, Type, Order), Refusal> {
    let order = opcode.order();
    opcode.drop_memory_hints();
    Ok((opcode.space(), known(opcode.ty().filter(|ty| ty.bits >= 8))?, order))
}
