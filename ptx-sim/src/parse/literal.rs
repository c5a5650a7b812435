//! Numbers in the text.

use super::lexer::{Lexer, Token};
use crate::float::Format;
use crate::types::Type;
use crate::{Error, ErrorKind};

#[derive(Clone, Copy)]
pub enum Literal {
    Integer(u64),
    /// The bits of a `0f` literal.
    Single(u32),
    Double(f64),
}

impl Literal {
    pub fn parse(lexer: &mut Lexer) -> Result<Self, Error> {
        let is_negative = lexer.eat(b'-');
        let literal = if let Token::Number(text) = lexer.token { Self::from_text(text) } else { None };
        let literal = literal.ok_or_else(|| lexer.expected("a number"))?;
        lexer.advance();
        Ok(match literal {
            _ if !is_negative => literal,
            Self::Integer(value) => Self::Integer(value.wrapping_neg()),
            Self::Single(bits) => Self::Single(bits ^ 1 << 31),
            Self::Double(value) => Self::Double(-value),
        })
    }

    fn from_text(text: &str) -> Option<Self> {
        let integer = |digits: &str, radix| u64::from_str_radix(digits.strip_suffix('U').unwrap_or(digits), radix).ok();
        match text.split_at_checked(2) {
            Some(("0f" | "0F", digits)) if digits.len() == 8 => Some(Self::Single(integer(digits, 16)? as u32)),
            Some(("0d" | "0D", digits)) if digits.len() == 16 => {
                Some(Self::Double(f64::from_bits(integer(digits, 16)?)))
            }
            Some(("0x" | "0X", digits)) => integer(digits, 16).map(Self::Integer),
            Some(("0b" | "0B", digits)) => integer(digits, 2).map(Self::Integer),
            _ if text.contains(['.', 'e', 'E']) => text.parse().ok().map(Self::Double),
            _ => integer(text, if text.starts_with('0') { 8 } else { 10 }).map(Self::Integer),
        }
    }

    /// Refuses an integer for a float and a float for an integer, as `ptxas` does: the bits would be another number.
    pub fn suit(self, ty: Option<Type>) -> Result<(), ErrorKind> {
        let wanted = match (self, ty) {
            (Self::Integer(_), Some(ty)) if ty.format().is_some() && ty.bits >= 32 => "a float, such as `1.0`",
            (Self::Single(_) | Self::Double(_), Some(ty)) if ty.is_integer() => "an integer",
            _ => return Ok(()),
        };
        Err(ErrorKind::Syntax(format!("expected {wanted}")))
    }

    /// The bits that this stands for where a `ty` is wanted.
    pub fn bits(self, ty: Option<Type>) -> u64 {
        match self {
            Self::Integer(value) => value,
            Self::Single(bits) if ty.and_then(Type::format) == Some(Format::F64) => {
                Format::F32.widen(bits.into()).to_bits()
            }
            Self::Single(bits) => bits.into(),
            Self::Double(value) if ty.is_some_and(|ty| ty.bits == 32) => (value as f32).to_bits().into(),
            Self::Double(value) => value.to_bits(),
        }
    }
}

pub fn integer(lexer: &mut Lexer) -> Result<u64, Error> {
    match Literal::parse(lexer)? {
        Literal::Integer(value) => Ok(value),
        _ => Err(lexer.error("expected an integer")),
    }
}

/// A count or size. One too large for `usize` saturates, and so fails its limit.
pub fn size(lexer: &mut Lexer) -> Result<usize, Error> {
    Ok(usize::try_from(integer(lexer)?).unwrap_or(usize::MAX))
}

/// The `+4`, `+-4` or `-4` that may follow an address.
pub fn offset(lexer: &mut Lexer) -> Result<u64, Error> {
    if lexer.eat(b'+') || lexer.token == Token::Punctuation(b'-') { integer(lexer) } else { Ok(0) }
}
