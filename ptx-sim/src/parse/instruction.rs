//! Joins an opcode and its operands into an [`Action`].

use super::Parser;
use super::operand::{Operand, expected};
use super::scope::Symbol;
use crate::ErrorKind;
use crate::error::excerpt;
use crate::isa::{self, Atomic, Collective, Logic, Opcode, Operation, video};
use crate::program::{
    Access, Action, Barrier, CARRY, Call, Control, Exchange, Reduction, SINK, STACK_POINTER, Source, Special,
};
use crate::types::Type;

/// Why an instruction was refused. The caller has the opcode's text for the message.
enum Refusal {
    UnknownOpcode,
    OperandCount,
    Operand(ErrorKind),
}

impl From<ErrorKind> for Refusal {
    fn from(kind: ErrorKind) -> Self {
        Self::Operand(kind)
    }
}

fn known<T>(decoded: Option<T>) -> Result<T, Refusal> {
    decoded.ok_or(Refusal::UnknownOpcode)
}

fn exactly<'o, 'a, const N: usize>(operands: &'o [Operand<'a>]) -> Result<&'o [Operand<'a>; N], Refusal> {
    operands.try_into().map_err(|_| Refusal::OperandCount)
}

fn first_and_rest<'o, 'a>(operands: &'o [Operand<'a>]) -> Result<(&'o Operand<'a>, &'o [Operand<'a>]), Refusal> {
    operands.split_first().ok_or(Refusal::OperandCount)
}

fn require_count(is_right: bool) -> Result<(), Refusal> {
    if is_right { Ok(()) } else { Err(Refusal::OperandCount) }
}

impl<'a> Parser<'a> {
    pub(super) fn instruction(
        &mut self,
        text: &'a str,
        operands: &[Operand<'a>],
        line: u32,
    ) -> Result<Action, ErrorKind> {
        let has_vector = operands.iter().any(|operand| matches!(operand, Operand::Vector(_)));
        let action = match self.operations.get(text).filter(|_| !has_vector).cloned() {
            Some((operation, ty)) => self.compute(operation, operands, ty),
            None => self.decode(text, operands, has_vector, line),
        };
        action.map_err(|refusal| match refusal {
            Refusal::UnknownOpcode => ErrorKind::UnknownInstruction(excerpt(text)),
            Refusal::OperandCount => ErrorKind::Syntax(format!("wrong number of operands for `{}`", excerpt(text))),
            Refusal::Operand(kind) => kind,
        })
    }

    fn decode(
        &mut self,
        text: &'a str,
        operands: &[Operand<'a>],
        has_vector: bool,
        line: u32,
    ) -> Result<Action, Refusal> {
        let opcode = &mut Opcode::new(text);
        self.program.target.allow_instruction(text, opcode)?;
        let name = opcode.name;
        let action = match name {
            "ld" | "ldu" | "st" => self.load_or_store(opcode, operands)?,
            "atom" | "red" => self.atomic(opcode, operands)?,
            "alloca" | "stacksave" | "stackrestore" => self.stack(opcode, operands)?,
            "mov" if has_vector => self.vector_move(opcode, operands)?,
            "bra" | "brx" | "call" | "ret" | "exit" | "trap" => Action::Control(self.transfer(opcode, operands, line)?),
            "shfl" | "vote" | "match" | "redux" => self.exchange(opcode, operands)?,
            "bar" if opcode.flag("warp") => self.exchange(opcode, operands)?,
            "bar" | "barrier" => self.barrier(opcode, operands)?,
            "activemask" if opcode.flag("b32") => {
                let targets = vec![self.target(&exactly::<1>(operands)?[0])?];
                Action::Compute { operation: isa::copy(), sources: vec![Source::Special(Special::ActiveMask)], targets }
            }
            "membar" | "fence" | "nanosleep" | "prefetch" | "prefetchu" => {
                let publishes = matches!(name, "membar" | "fence") && !opcode.has(&["acquire"]);
                let action = if publishes { Action::Fence(opcode.scope()) } else { Action::Nothing };
                opcode.drop_memory_hints();
                let _ = (opcode.space(), opcode.ty());
                action
            }
            _ if video::is_video(name) => self.video(opcode, operands)?,
            _ => {
                let ty = opcode.last_type();
                let operation = known(isa::decode(opcode).filter(|_| opcode.is_used_up()))?;
                self.operations.insert(text, (operation.clone(), ty));
                self.compute(operation, operands, ty)?
            }
        };
        known(opcode.is_used_up().then_some(action))
    }

    fn compute(&mut self, operation: Operation, operands: &[Operand], ty: Option<Type>) -> Result<Action, Refusal> {
        let (target, sources) = first_and_rest(operands)?;
        let (mut targets, mut sources) = (self.targets(target)?, self.sources(sources, ty)?);
        sources.extend(operation.reads_carry.then_some(Source::Register(CARRY)));
        targets.extend(operation.writes_carry.then_some(CARRY));
        require_count(sources.len() == operation.inputs && (1..=operation.outputs).contains(&targets.len()))?;
        Ok(Action::Compute { operation, sources, targets })
    }

    fn vector_move(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let (ty, [target, source]) = (known(opcode.ty())?, exactly(operands)?);
        let operation = match (target.elements().len(), source.elements().len()) {
            (1, 1) => Some(isa::copy()),
            (1, parts) => isa::pack(ty, parts),
            (parts, 1) => isa::unpack(ty, parts),
            _ => None,
        };
        let operation = operation.ok_or(Refusal::OperandCount)?;
        Ok(Action::Compute {
            operation,
            sources: self.sources(source.elements(), None)?,
            targets: self.targets(target)?,
        })
    }

    fn video(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let (operands, selectors): (Vec<_>, Vec<_>) = operands.iter().map(Operand::split_selector).unzip();
        let selectors = selectors.first_chunk().ok_or(Refusal::OperandCount)?;
        self.compute(known(video::decode(opcode, *selectors))?, &operands, None)
    }

    fn access(&mut self, opcode: &mut Opcode, address: &Operand) -> Result<Access, Refusal> {
        let order = opcode.order();
        opcode.drop_memory_hints();
        let (space, element) = (opcode.space(), known(opcode.ty().filter(|ty| ty.bits >= 8))?);
        let &Operand::Address(base, offset) = address else { return Err(expected("an address").into()) };
        let base = base.map_or(Ok(Source::Constant(0)), |name| self.named_source(name))?;
        Ok(Access { space, element, base, offset, order }.with_space_of_variable())
    }

    fn load_or_store(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let [first, second] = exactly(operands)?;
        let (address, data) = if opcode.name == "st" { (first, second) } else { (second, first) };
        let access = self.access(opcode, address)?;
        require_count(data.elements().len() == opcode.choice(&[("v2", 2), ("v4", 4)]).unwrap_or(1))?;
        Ok(if opcode.name == "st" {
            Action::Store { sources: self.sources(data.elements(), Some(access.element))?, access }
        } else {
            Action::Load {
                access,
                targets: data.elements().iter().map(|data| self.target(data)).collect::<Result<_, _>>()?,
            }
        })
    }

    fn atomic(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
        let (first, rest) = first_and_rest(operands)?;
        let (target, operands) = if opcode.name == "atom" { (self.target(first)?, rest) } else { (SINK, operands) };
        let (address, sources) = first_and_rest(operands)?;
        let access = self.access(opcode, address)?;
        let update = known(Atomic::decode(opcode, access.element))?;
        require_count(sources.len() == update.operands())?;
        Ok(Action::Atomic { sources: self.sources(sources, Some(access.element))?, access, update, target })
    }

    fn stack(&mut self, opcode: &mut Opcode, operands: &[Operand]) -> Result<Action, Refusal> {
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

    fn transfer(&mut self, opcode: &mut Opcode, operands: &[Operand<'a>], line: u32) -> Result<Control, Refusal> {
        opcode.flag("uni");
        Ok(match (opcode.name, operands) {
            ("ret", []) => Control::Return,
            ("exit", []) => Control::Exit,
            ("trap", []) => Control::Trap,
            ("bra", [Operand::Name(label)]) => Control::Branch(self.jump_to(label, line)),
            ("brx", [index, Operand::Name(list)]) if opcode.flag("idx") => match self.scopes.find(list) {
                Some(Symbol::Jumps(jumps)) => Control::BranchIndexed { index: self.source(index, None)?, jumps },
                _ => return Err(expected("a `.branchtargets` list").into()),
            },
            ("call", [Operand::List(results), rest @ ..]) => self.call(results, rest)?,
            ("call", _) => self.call(&[], operands)?,
            _ => return Err(Refusal::OperandCount),
        })
    }

    fn call(&mut self, results: &[Operand], operands: &[Operand]) -> Result<Control, Refusal> {
        // A call through a pointer ends with the name of its prototype, which is not needed.
        let (name, arguments) = match operands {
            [Operand::Name(name)] | [Operand::Name(name), Operand::Name(_)] => (name, &[][..]),
            [Operand::Name(name), Operand::List(arguments)]
            | [Operand::Name(name), Operand::List(arguments), Operand::Name(_)] => (name, &arguments[..]),
            _ => return Err(Refusal::OperandCount),
        };
        match self.scopes.find(name) {
            Some(Symbol::Function(index)) => self.function.callees.push(index),
            _ => self.function.calls_pointers = true,
        }
        let callee = self.named_source(name)?;
        let call = Call { callee, arguments: self.call_params(arguments)?, results: self.call_params(results)? };
        Ok(Control::Call(Box::new(call)))
    }

    fn barrier(&mut self, opcode: &mut Opcode, mut operands: &[Operand]) -> Result<Action, Refusal> {
        let (_, is_aligned) = (opcode.flag("cta"), opcode.flag("aligned") || opcode.name == "bar");
        let (mut reduction, waits) = (None, !opcode.flag("arrive"));
        if waits && opcode.flag("red") {
            let logic = if opcode.flag("popc") { None } else { Some(known(Logic::decode(opcode))?) };
            known(opcode.ty())?;
            let [target, middle @ .., predicate] = operands else { return Err(Refusal::OperandCount) };
            reduction =
                Some(Reduction { logic, predicate: self.source(predicate, None)?, target: self.target(target)? });
            operands = middle;
        } else if waits && !opcode.flag("sync") {
            return Err(Refusal::UnknownOpcode);
        }
        let (number, threads) = match self.sources(operands, None)?[..] {
            [number] if waits => (number, None),
            [number, threads] => (number, Some(threads)),
            _ => return Err(Refusal::OperandCount),
        };
        Ok(Action::Control(Control::Barrier(Box::new(Barrier { number, threads, reduction, waits, is_aligned }))))
    }

    fn exchange(&mut self, opcode: &mut Opcode, mut operands: &[Operand]) -> Result<Action, Refusal> {
        let collective = known(Collective::decode(opcode))?;
        let mut targets = [SINK; 2];
        if collective != Collective::Synchronize {
            let (target, rest) = first_and_rest(operands)?;
            targets.iter_mut().zip(self.targets(target)?).for_each(|(slot, register)| *slot = register);
            operands = rest;
        }
        require_count(operands.len() == collective.operands() + 1)?;
        let mut given = self.sources(operands, None)?;
        let members = given.pop().ok_or(Refusal::OperandCount)?;
        let sources = std::array::from_fn(|i| given.get(i).copied().unwrap_or(Source::Constant(0)));
        Ok(Action::Control(Control::Exchange(Box::new(Exchange { collective, sources, members, targets }))))
    }
}
