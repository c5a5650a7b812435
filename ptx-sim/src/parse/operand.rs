//! Operands: their syntax, and what their names refer to.

use std::ops::Range;

use super::Parser;
use super::lexer::{Lexer, Token};
use super::literal::{self, Literal};
use super::scope::{Symbol, predefined, undeclared};
use crate::error::excerpt;
use crate::program::{Register, SINK, Source};
use crate::types::Type;
use crate::{Error, ErrorKind};

#[derive(Clone)]
pub enum Operand<'a> {
    Name(&'a str),
    /// `table+4`
    Displaced(&'a str, u64),
    /// `!p`
    Not(&'a str),
    Literal(Literal),
    /// `[base+4]`, or `[4]`
    Address(Option<&'a str>, u64),
    /// `{a, b}`
    Vector(Vec<Self>),
    /// `(a, b)`
    List(Vec<Self>),
    /// `d|p`
    Both(&'a str, &'a str),
}

impl<'a> Operand<'a> {
    pub fn parse(lexer: &mut Lexer<'a>) -> Result<Self, Error> {
        if lexer.eat(b'{') {
            lexer.list(b'}', Self::scalar).map(Self::Vector)
        } else if lexer.eat(b'(') {
            lexer.list(b')', Self::scalar).map(Self::List)
        } else if lexer.eat(b'[') {
            let address = match lexer.token {
                Token::Word(_) => Self::Address(Some(lexer.word()?), literal::offset(lexer)?),
                _ => Self::Address(None, literal::integer(lexer)?),
            };
            lexer.expect(b']').map(|()| address)
        } else {
            Self::scalar(lexer)
        }
    }

    fn scalar(lexer: &mut Lexer<'a>) -> Result<Self, Error> {
        match lexer.token {
            Token::Word(name) => {
                lexer.advance();
                if lexer.token == Token::Punctuation(b'+') {
                    Ok(Self::Displaced(name, literal::offset(lexer)?))
                } else if lexer.eat(b'|') {
                    Ok(Self::Both(name, lexer.word()?))
                } else {
                    Ok(Self::Name(name))
                }
            }
            Token::Number(_) | Token::Punctuation(b'-') => Literal::parse(lexer).map(Self::Literal),
            Token::Punctuation(b'!') => lexer.expect(b'!').and_then(|()| lexer.word()).map(Self::Not),
            _ => Err(lexer.expected("an operand")),
        }
    }

    /// A vector's elements, or else the operand alone.
    pub fn elements(&self) -> &[Self] {
        if let Self::Vector(elements) = self { elements } else { std::slice::from_ref(self) }
    }

    pub fn suit(&self, ty: Option<Type>) -> Result<(), ErrorKind> {
        if let Self::Literal(literal) = self { literal.suit(ty) } else { Ok(()) }
    }

    /// Parts `%r1.h0` into the register and the selector.
    pub fn split_selector(&self) -> (Self, &'a str) {
        match self {
            Self::Name(name) if let Some((register, selector)) = name.split_once('.') => {
                (Self::Name(register), selector)
            }
            _ => (self.clone(), ""),
        }
    }
}

pub fn expected(what: &str) -> ErrorKind {
    ErrorKind::Syntax(format!("expected {what} as an operand"))
}

impl Parser<'_> {
    pub(super) fn register(&self, name: &str) -> Result<Register, ErrorKind> {
        match self.scopes.find(name) {
            Some(Symbol::Register(register)) => Ok(register),
            Some(_) => Err(ErrorKind::Syntax(format!("`{}` is not a register", excerpt(name)))),
            None if name == "_" => Ok(SINK),
            None => Err(undeclared(name)),
        }
    }

    pub(super) fn target(&self, operand: &Operand) -> Result<Register, ErrorKind> {
        if let Operand::Name(name) = operand { self.register(name) } else { Err(expected("a register")) }
    }

    pub(super) fn targets(&self, operand: &Operand) -> Result<Vec<Register>, ErrorKind> {
        match operand {
            Operand::Both(first, second) => Ok(vec![self.register(first)?, self.register(second)?]),
            _ => operand.elements().iter().map(|element| self.target(element)).collect(),
        }
    }

    /// `ty` says how to read a floating-point literal.
    pub(super) fn source(&mut self, operand: &Operand, ty: Option<Type>) -> Result<Source, ErrorKind> {
        match *operand {
            Operand::Name(name) => self.named_source(name),
            Operand::Not(name) => self.register(name).map(Source::Not),
            Operand::Literal(literal) => Ok(Source::Constant(literal.bits(ty))),
            Operand::Displaced(name, offset) => match self.named_source(name)? {
                Source::Constant(address) => Ok(Source::Constant(address.wrapping_add(offset))),
                _ => Err(expected("a global or constant variable")),
            },
            _ => Err(expected("a register or a number")),
        }
    }

    pub(super) fn sources(&mut self, operands: &[Operand], ty: Option<Type>) -> Result<Vec<Source>, ErrorKind> {
        operands.iter().map(|operand| self.source(operand, ty)).collect()
    }

    /// Sources that all have the type `ty`.
    pub(super) fn values(&mut self, operands: &[Operand], ty: Type) -> Result<Vec<Source>, ErrorKind> {
        operands.iter().try_for_each(|operand| operand.suit(Some(ty)))?;
        self.sources(operands, Some(ty))
    }

    pub(super) fn is_predicate(&self, source: Source) -> bool {
        let (Source::Register(register) | Source::Not(register)) = source else { return false };
        let after = self.predicates.partition_point(|registers| registers.end <= register);
        self.predicates.get(after).is_some_and(|registers| registers.contains(&register))
    }

    pub(super) fn named_source(&mut self, name: &str) -> Result<Source, ErrorKind> {
        match self.scopes.find(name) {
            Some(Symbol::Register(register)) => Ok(Source::Register(register)),
            Some(Symbol::Frame(place)) => Ok(Source::Frame(place.start)),
            Some(Symbol::Shared(index)) => {
                self.function.shared_variables.push(index);
                Ok(Source::Shared(index))
            }
            Some(symbol) => symbol.fixed_address().map(Source::Constant).ok_or_else(|| expected("a value")),
            None => {
                let source = predefined(name).ok_or_else(|| undeclared(name))?;
                self.function.uses_reserved_shared |= name.starts_with("%reserved_smem");
                self.program.target.allow_register(name).map(|()| source)
            }
        }
    }

    /// The places of a call's `.param` variables.
    pub(super) fn call_params(&self, operands: &[Operand]) -> Result<Vec<Range<usize>>, ErrorKind> {
        let place = |operand: &Operand| match operand {
            Operand::Name(name) if let Some(Symbol::Frame(place)) = self.scopes.find(name) => Ok(place),
            _ => Err(expected("a `.param` variable")),
        };
        operands.iter().map(place).collect()
    }
}
