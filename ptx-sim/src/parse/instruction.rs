//! Joins an opcode and its operands into an [`Action`].

use std::ops::Range;

use super::operand::{Operand, expected};
use super::refusal::{Refusal, exactly, first_and_rest, known, require_count};
use super::scope::Symbol;
use super::{Decoded, Parser, memory};
use crate::ErrorKind;
use crate::error::excerpt;
use crate::isa::{self, Collective, Logic, Opcode, video};
use crate::program::{Action, Barrier, CARRY, Call, Control, Exchange, Reason, Reduction, SINK, Source, Special};

impl<'a> Parser<'a> {
    pub(super) fn instruction(
        &mut self,
        text: &'a str,
        operands: &[Operand<'a>],
        line: u32,
    ) -> Result<Action, ErrorKind> {
        let has_vector = operands.iter().any(|operand| matches!(operand, Operand::Vector(_)));
        let action = match self.operations.get(text).filter(|_| !has_vector).cloned() {
            Some(decoded) => self.compute(decoded, operands),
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
            "ldmatrix" | "stmatrix" => self.matrices(opcode, operands)?,
            "atom" | "red" => self.atomic(opcode, operands)?,
            "cp" => self.copy(opcode, operands)?,
            "createpolicy" => self.create_policy(opcode, operands)?,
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
            "membar" | "fence" => memory::fence(opcode),
            "nanosleep" | "prefetch" | "prefetchu" | "applypriority" => {
                opcode.drop_memory_hints();
                let _ = (opcode.space(), opcode.ty());
                Action::Nothing
            }
            _ if video::is_video(name) => self.video(opcode, operands)?,
            _ => {
                let (ty, typed) = (opcode.last_type(), typed_sources(name));
                let operation = known(isa::decode(opcode).filter(|_| opcode.is_used_up()))?;
                let decoded = Decoded { operation, ty, typed };
                self.operations.insert(text, decoded.clone());
                self.compute(decoded, operands)?
            }
        };
        known(opcode.is_used_up().then_some(action))
    }

    fn compute(&mut self, Decoded { operation, ty, typed }: Decoded, operands: &[Operand]) -> Result<Action, Refusal> {
        let (target, sources) = first_and_rest(operands)?;
        sources.iter().take(typed.end).skip(typed.start).try_for_each(|source| source.suit(ty))?;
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
        self.compute(Decoded { operation: known(video::decode(opcode, *selectors))?, ty: None, typed: 0..0 }, &operands)
    }

    fn transfer(&mut self, opcode: &mut Opcode, operands: &[Operand<'a>], line: u32) -> Result<Control, Refusal> {
        opcode.flag("uni");
        Ok(match (opcode.name, operands) {
            ("ret", []) => Control::Return,
            ("exit", []) => Control::Exit,
            ("trap", []) => Control::Trap(Box::new(self.reason())),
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

    /// From a trap's remark: `panic` and three registers, or else any words.
    fn reason(&self) -> Reason {
        let Some(remark) = self.lexer.remark else { return Reason::Unstated };
        let registers = remark.strip_prefix("panic ").and_then(|names| {
            let registers = names.split_whitespace().map(|name| self.register(name).ok().map(Source::Register));
            registers.collect::<Option<Vec<_>>>()?.try_into().ok()
        });
        registers.map_or_else(|| Reason::Text(remark.into()), Reason::Panic)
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
        // In a build for debugging, an atomic is a call.
        self.function.last_swap = if name.contains("CAS") { self.function.code.len() } else { self.function.last_swap };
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
        let needs_all = self.lexer.remark.map(Box::from);
        Ok(Action::Control(Control::Barrier(Box::new(Barrier {
            number,
            threads,
            reduction,
            waits,
            is_aligned,
            needs_all,
        }))))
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

/// The sources that have the opcode's last type.
fn typed_sources(name: &str) -> Range<usize> {
    match name {
        "selp" | "set" | "setp" => 0..2,
        "slct" => 2..3,
        _ => 0..usize::MAX,
    }
}
