//! Declarations of variables and parameters.

use std::ops::Range;

use super::Parser;
use super::lexer::{Lexer, Token};
use super::literal;
use super::scope::Symbol;
use crate::program::{SharedVariable, Variable};
use crate::types::{Kind, Type};
use crate::{Error, limits};

/// What stands between a state space and the names, such as `.align 8 .b8`.
#[derive(Clone, Copy)]
pub struct Element {
    ty: Type,
    bytes: usize,
    align: usize,
}

/// One declared name.
pub struct Declarator<'a> {
    name: &'a str,
    /// `None` for an array of unstated length.
    bytes: Option<usize>,
    align: usize,
    /// A vector counts as one.
    dimensions: usize,
    /// `Bits` for an array.
    pub kind: Kind,
}

impl Element {
    pub fn parse(lexer: &mut Lexer) -> Result<Self, Error> {
        let (mut ty, mut vector, mut align, mut is_pointer) = (None, 1, 1, false);
        while let Token::Directive(directive) = lexer.token {
            match directive {
                "v2" => vector = 2,
                "v4" => vector = 4,
                "ptr" => is_pointer = true,
                "global" | "shared" | "const" | "local" if is_pointer => {}
                "align" => {
                    lexer.advance();
                    let stated = literal::size(lexer)?;
                    if !stated.is_power_of_two() || stated > limits::STACK_BYTES {
                        return Err(lexer.error(format!("bad alignment {stated}")));
                    }
                    // After `.ptr` it describes what is pointed to.
                    align = if is_pointer { align } else { stated };
                    continue;
                }
                _ => ty = Some(Type::from_name(directive).ok_or_else(|| lexer.expected("a supported type"))?),
            }
            lexer.advance();
        }
        let ty = ty.ok_or_else(|| lexer.expected("a type"))?;
        Ok(Self { ty, bytes: ty.bytes() * vector, align: align.max(ty.bytes() * vector) })
    }

    pub fn declarator<'a>(self, lexer: &mut Lexer<'a>) -> Result<Declarator<'a>, Error> {
        let (name, mut bytes, mut dimensions) =
            (lexer.word()?, Some(self.bytes), usize::from(self.bytes > self.ty.bytes()));
        while lexer.eat(b'[') {
            let length = if lexer.token == Token::Punctuation(b']') { None } else { Some(literal::size(lexer)?) };
            (bytes, dimensions) =
                (bytes.zip(length).map(|(bytes, length)| bytes.saturating_mul(length)), dimensions + 1);
            lexer.check("dimensions", dimensions, limits::NESTING)?;
            lexer.expect(b']')?;
        }
        let kind = if dimensions == 0 { self.ty.kind } else { Kind::Bits };
        Ok(Declarator { name, bytes, align: self.align, dimensions, kind })
    }
}

impl<'a> Parser<'a> {
    /// A declaration in any state space but `.reg`, from just after the space's name. The space `extern` stands
    /// for another module's `.global` or `.const`.
    pub(super) fn variables(&mut self, space: &str) -> Result<(), Error> {
        let element = Element::parse(&mut self.lexer)?;
        loop {
            let declarator = element.declarator(&mut self.lexer)?;
            match space {
                "global" | "const" => self.module_variable(&declarator, element.ty, space == "global")?,
                "extern" => self.external_variable(declarator.name)?,
                "shared" => self.shared_variable(&declarator)?,
                _ => _ = self.frame_variable(&declarator)?,
            }
            if !self.lexer.eat(b',') {
                return self.lexer.expect(b';');
            }
        }
    }

    pub(super) fn frame_variable(&mut self, declarator: &Declarator<'a>) -> Result<Range<usize>, Error> {
        let bytes = declarator.bytes.ok_or_else(|| self.lexer.error("this array needs a length"))?;
        let start = self.function.frame_bytes.next_multiple_of(declarator.align);
        let place = start..start.saturating_add(bytes);
        self.lexer.check("bytes of local memory", place.end, limits::STACK_BYTES)?;
        self.function.frame_bytes = place.end;
        self.function.frame_align = self.function.frame_align.max(declarator.align);
        self.define(declarator.name, Symbol::Frame(place.clone()))?;
        Ok(place)
    }

    fn shared_variable(&mut self, &Declarator { name, bytes, align, .. }: &Declarator<'a>) -> Result<(), Error> {
        self.lexer.check("bytes of shared memory", bytes.unwrap_or(0), limits::SHARED_BYTES)?;
        // LLVM declares dynamic shared memory as an array of length zero.
        let variable = SharedVariable { name: name.into(), bytes: bytes.filter(|&bytes| bytes > 0), align };
        // A declaration that defines nothing may be repeated.
        if let Some(&Symbol::Shared(earlier)) = self.scopes.find_in_innermost(name)
            && variable.bytes.is_none()
            && self.program.shared[earlier] == variable
        {
            return Ok(());
        }
        self.program.shared.push(variable);
        self.define(name, Symbol::Shared(self.program.shared.len() - 1))
    }

    /// It has an address but no bytes, so that any access fails.
    fn external_variable(&mut self, name: &'a str) -> Result<(), Error> {
        self.define(name, Symbol::Variable(self.program.variables.len()))?;
        let variable = Variable { name: name.into(), initial: Vec::new(), is_writable: false, is_defined: false };
        self.program.variables.push(variable);
        Ok(())
    }

    fn module_variable(&mut self, declarator: &Declarator<'a>, ty: Type, is_writable: bool) -> Result<(), Error> {
        self.define(declarator.name, Symbol::Variable(self.program.variables.len()))?;
        let mut values = Vec::new();
        if self.lexer.eat(b'=') {
            self.initialiser(ty, declarator.dimensions.max(1), &mut values)?;
        }
        let bytes = declarator.bytes.unwrap_or(values.len());
        if values.len() > bytes {
            return Err(self.lexer.error("the initialiser is longer than the variable"));
        }
        self.variable_bytes = self.variable_bytes.saturating_add(bytes);
        self.lexer.check("bytes of variables", self.variable_bytes, limits::VARIABLE_BYTES)?;
        let mut initial = vec![0; bytes];
        initial[..values.len()].copy_from_slice(&values);
        self.program.variables.push(Variable { name: declarator.name.into(), initial, is_writable, is_defined: true });
        Ok(())
    }
}
