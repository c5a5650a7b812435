//! A function's body: blocks, registers, labels and statements.

use super::lexer::Token;
use super::operand::Operand;
use super::scope::{Symbol, undeclared};
use super::{Parser, literal};
use crate::program::{Action, Control, Guard, Instruction, Register};
use crate::types::Type;
use crate::{Error, limits};

/// A use of a label, which is looked up when its block closes.
pub struct PendingJump<'a> {
    label: &'a str,
    line: u32,
    index: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn body(&mut self) -> Result<(), Error> {
        if self.lexer.token != Token::Punctuation(b'{') {
            return Err(self.lexer.expected("`{` or `;`"));
        }
        // For each open block, the number of jumps that were pending before it.
        let mut blocks = Vec::new();
        loop {
            let line = self.lexer.line;
            if self.lexer.eat(b'{') {
                self.scopes.open().map_err(|kind| kind.at(line))?;
                blocks.push(self.pending_jumps.len());
            } else if self.lexer.eat(b'}') {
                self.close_block(blocks.pop().unwrap_or(0));
                if blocks.is_empty() {
                    self.function.code.push(Instruction { line, guard: None, action: Action::Control(Control::End) });
                    return self.pending_jumps.first().map_or(Ok(()), |jump| Err(undeclared(jump.label).at(jump.line)));
                }
            } else {
                self.statement()?;
            }
        }
    }

    fn close_block(&mut self, first_jump: usize) {
        for jump in self.pending_jumps.split_off(first_jump) {
            match self.scopes.find_in_innermost(jump.label) {
                Some(&Symbol::Label(place)) => self.function.jumps[jump.index] = place,
                _ => self.pending_jumps.push(jump),
            }
        }
        self.scopes.close();
    }

    /// Reserves an entry of the function's jumps for `label`.
    pub(super) fn jump_to(&mut self, label: &'a str, line: u32) -> usize {
        let index = self.function.jumps.len();
        self.function.jumps.push(0);
        self.pending_jumps.push(PendingJump { label, line, index });
        index
    }

    fn statement(&mut self) -> Result<(), Error> {
        match self.lexer.token {
            Token::Directive("reg") => self.registers(),
            Token::Directive(space @ ("local" | "param" | "shared" | "global" | "const")) => {
                self.lexer.advance();
                self.variables(space)
            }
            Token::Directive("pragma") => self.lexer.skip_past(b';'),
            Token::Directive("loc") => {
                self.lexer.skip_line();
                Ok(())
            }
            Token::Punctuation(b';') => self.lexer.expect(b';'),
            Token::Word(_) | Token::Punctuation(b'@') => self.label_or_instruction(),
            _ => Err(self.lexer.expected("a statement")),
        }
    }

    fn registers(&mut self) -> Result<(), Error> {
        self.lexer.advance();
        if !matches!(self.lexer.token, Token::Directive(name) if Type::from_name(name).is_some()) {
            return Err(self.lexer.expected("a scalar type of at most 64 bits"));
        }
        let is_predicate = self.lexer.advance() == Token::Directive("pred");
        loop {
            let (line, name) = (self.lexer.line, self.lexer.word()?);
            let is_numbered = self.lexer.eat(b'<');
            let count = if is_numbered { literal::size(&mut self.lexer)? } else { 1 };
            let first = self.function.registers as Register;
            self.function.registers = self.function.registers.saturating_add(count);
            self.lexer.check("registers", self.function.registers, limits::REGISTERS)?;
            self.predicates.extend(is_predicate.then_some(first..first + count as Register));
            let defined = if is_numbered {
                self.lexer.expect(b'>')?;
                self.scopes.define_numbered(name, first..first + count as Register)
            } else {
                self.scopes.define(name, Symbol::Register(first))
            };
            defined.map_err(|kind| kind.at(line))?;
            if !self.lexer.eat(b',') {
                return self.lexer.expect(b';');
            }
        }
    }

    fn label_or_instruction(&mut self) -> Result<(), Error> {
        let guard = self.guard()?;
        let (line, word) = (self.lexer.line, self.lexer.word()?);
        if guard.is_none() && self.lexer.eat(b':') {
            return self.label(word, line);
        }
        self.instructions += 1;
        self.lexer.check("instructions", self.instructions, limits::INSTRUCTIONS)?;
        let operands = self.lexer.list(b';', Operand::parse)?;
        let action = self.instruction(word, &operands, line).map_err(|kind| kind.at(line))?;
        self.function.code.push(Instruction { line, guard, action });
        Ok(())
    }

    fn guard(&mut self) -> Result<Option<Guard>, Error> {
        if !self.lexer.eat(b'@') {
            return Ok(None);
        }
        let (line, is_negated, name) = (self.lexer.line, self.lexer.eat(b'!'), self.lexer.word()?);
        Ok(Some(Guard { predicate: self.register(name).map_err(|kind| kind.at(line))?, is_negated }))
    }

    fn label(&mut self, name: &'a str, line: u32) -> Result<(), Error> {
        let symbol = match self.lexer.token {
            Token::Directive("callprototype" | "calltargets") => return self.lexer.skip_past(b';'),
            Token::Directive("branchtargets") => {
                let first = self.function.jumps.len();
                self.lexer.advance();
                loop {
                    let label = self.lexer.word()?;
                    let index = self.jump_to(label, line);
                    self.lexer.check("branch targets", index + 1, limits::INSTRUCTIONS)?;
                    if !self.lexer.eat(b',') {
                        self.lexer.expect(b';')?;
                        break Symbol::Jumps(first..index + 1);
                    }
                }
            }
            _ => Symbol::Label(self.function.code.len()),
        };
        self.scopes.define(name, symbol).map_err(|kind| kind.at(line))
    }
}
