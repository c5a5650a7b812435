//! The initial values of module variables.

use super::Parser;
use super::lexer::Token;
use super::literal::{self, Literal};
use super::scope::undeclared;
use crate::types::Type;
use crate::{Error, limits};

impl Parser<'_> {
    /// Appends a value to `bytes`, or lists of them at most `depth` deep. As in `ptxas`, and unlike in C, a short inner
    /// list is not padded.
    pub(super) fn initialiser(&mut self, ty: Type, depth: usize, bytes: &mut Vec<u8>) -> Result<(), Error> {
        if depth == 0 || !self.lexer.eat(b'{') {
            bytes.extend(&self.initial_value(ty)?.to_le_bytes()[..ty.bytes()]);
            return self.lexer.check("bytes of variables", bytes.len(), limits::VARIABLE_BYTES);
        }
        if self.lexer.eat(b'}') {
            return Ok(());
        }
        loop {
            self.initialiser(ty, depth - 1, bytes)?;
            if !self.lexer.eat(b',') {
                return self.lexer.expect(b'}');
            }
        }
    }

    /// A number, a sum, or one byte of a sum, as in `0xFF00(generic(table)+4)`.
    fn initial_value(&mut self, ty: Type) -> Result<u64, Error> {
        if let Token::Word(_) | Token::Punctuation(b'(') = self.lexer.token {
            return self.sum(0);
        }
        let literal = Literal::parse(&mut self.lexer)?;
        literal.suit(Some(ty)).map_err(|kind| kind.at(self.lexer.line))?;
        match literal {
            Literal::Integer(mask) if self.lexer.token == Token::Punctuation(b'(') => {
                let Some(shift) = (0..64).step_by(8).find(|shift| mask == 0xff << shift) else {
                    return Err(self.lexer.error(format!("the mask {mask:#x} is not one whole byte")));
                };
                Ok(self.term(0)? >> shift & 0xff)
            }
            Literal::Integer(first) => self.add_terms(first, 0),
            literal => Ok(literal.bits(Some(ty))),
        }
    }

    /// Of integers and addresses, inside `depth` parentheses.
    fn sum(&mut self, depth: usize) -> Result<u64, Error> {
        let first = self.term(depth)?;
        self.add_terms(first, depth)
    }

    fn add_terms(&mut self, mut sum: u64, depth: usize) -> Result<u64, Error> {
        loop {
            if self.lexer.eat(b'+') {
                sum = sum.wrapping_add(self.term(depth)?);
            } else if self.lexer.eat(b'-') {
                sum = sum.wrapping_sub(self.term(depth)?);
            } else {
                return Ok(sum);
            }
        }
    }

    fn term(&mut self, depth: usize) -> Result<u64, Error> {
        if let Token::Word(name) = self.lexer.token {
            self.lexer.advance();
            // A module variable's address is generic already.
            if name != "generic" || self.lexer.token != Token::Punctuation(b'(') {
                let address = self.scopes.find(name).and_then(|symbol| symbol.fixed_address());
                return address.ok_or_else(|| undeclared(name).at(self.lexer.line));
            }
        }
        if !self.lexer.eat(b'(') {
            return literal::integer(&mut self.lexer);
        }
        self.lexer.check("nested parentheses", depth + 1, limits::NESTING)?;
        let sum = self.sum(depth + 1)?;
        self.lexer.expect(b')').map(|()| sum)
    }
}
