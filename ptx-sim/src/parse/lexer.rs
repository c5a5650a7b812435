//! Splits PTX text into tokens, one token ahead of the parser.

use std::fmt;

use crate::error::excerpt;
use crate::{Error, ErrorKind, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name or an opcode, with any dotted suffixes.
    Word(&'a str),
    /// Without its dot.
    Directive(&'a str),
    Number(&'a str),
    String,
    Punctuation(u8),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(text) | Self::Number(text) => write!(formatter, "`{}`", excerpt(text)),
            Self::Directive(text) => write!(formatter, "`.{}`", excerpt(text)),
            Self::String => formatter.write_str("a string"),
            Self::Punctuation(byte) => write!(formatter, "`{}`", byte.escape_ascii()),
            Self::End => formatter.write_str("the end of the text"),
        }
    }
}

pub struct Lexer<'a> {
    text: &'a str,
    position: usize,
    /// The next token, and its line.
    pub token: Token<'a>,
    pub line: u32,
    /// The words of a `// ptx-sim: ...` comment on the line of the token just passed.
    pub remark: Option<&'a str>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lexer =
            Self { text: text.trim_start_matches('\u{feff}'), position: 0, token: Token::End, line: 1, remark: None };
        lexer.advance();
        lexer
    }

    /// Moves on, and returns the token passed.
    pub fn advance(&mut self) -> Token<'a> {
        self.skip_blanks();
        let next = self.scan();
        std::mem::replace(&mut self.token, next)
    }

    pub fn eat(&mut self, punctuation: u8) -> bool {
        self.eat_token(Token::Punctuation(punctuation))
    }

    pub fn eat_token(&mut self, token: Token) -> bool {
        let is_there = self.token == token;
        if is_there {
            self.advance();
        }
        is_there
    }

    pub fn expect(&mut self, punctuation: u8) -> Result<(), Error> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(Token::Punctuation(punctuation))) }
    }

    pub fn word(&mut self) -> Result<&'a str, Error> {
        let Token::Word(word) = self.token else { return Err(self.expected("a name")) };
        self.advance();
        Ok(word)
    }

    /// Reads items separated by commas, and the punctuation that closes them.
    pub fn list<T>(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        if self.eat(close) {
            return Ok(items);
        }
        loop {
            items.push(item(self)?);
            self.check("operands", items.len(), limits::OPERANDS)?;
            if !self.eat(b',') {
                return self.expect(close).map(|()| items);
            }
        }
    }

    /// For the few directives that end with their line.
    pub fn skip_line(&mut self) {
        let line = self.line;
        while self.line == line && self.advance() != Token::End {}
    }

    pub fn skip_past(&mut self, punctuation: u8) -> Result<(), Error> {
        while self.token != Token::Punctuation(punctuation) && self.advance() != Token::End {}
        self.expect(punctuation)
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        ErrorKind::Syntax(message.into()).at(self.line)
    }

    pub fn expected(&self, what: impl fmt::Display) -> Error {
        self.error(format!("expected {what}, found {}", self.token))
    }

    pub fn check(&self, what: &'static str, amount: usize, limit: usize) -> Result<(), Error> {
        limits::check(what, amount, limit).map_err(|kind| kind.at(self.line))
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.position..]
    }

    fn skip_while(&mut self, test: impl Fn(u8) -> bool) {
        self.position += self.rest().iter().take_while(|&&byte| test(byte)).count();
    }

    fn skip_blanks(&mut self) {
        let line = self.line;
        self.remark = None;
        loop {
            match self.rest() {
                [b'\n', ..] => (self.position, self.line) = (self.position + 1, self.line + 1),
                // NVRTC ends its output with a NUL.
                [b' ' | b'\t' | b'\r' | b'\0', ..] => self.position += 1,
                [b'/', b'/', ..] => {
                    let start = self.position;
                    self.skip_while(|byte| byte != b'\n');
                    if self.line == line {
                        self.remark = self.text[start..self.position].strip_prefix("// ptx-sim:").map(str::trim);
                    }
                }
                [b'/', b'*', comment @ ..] => {
                    // An unclosed comment is left to be reported as a stray slash.
                    let Some(length) = self.text[self.position + 2..].find("*/") else { return };
                    self.line += comment[..length].iter().filter(|&&byte| byte == b'\n').count() as u32;
                    self.position += length + 4;
                }
                _ => return,
            }
        }
    }

    /// Tokens with text begin and end at ASCII characters, so slicing cannot split a character.
    fn scan(&mut self) -> Token<'a> {
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
        let start = self.position;
        let Some(&first) = self.rest().first() else { return Token::End };
        self.position += 1;
        match first {
            b'0'..=b'9' => {
                self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
                let mantissa = self.text[start..self.position].strip_suffix(['e', 'E']);
                let is_decimal = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
                if mantissa.is_some_and(is_decimal) && matches!(self.rest(), [b'+' | b'-', ..]) {
                    self.position += 1;
                    self.skip_while(|byte| byte.is_ascii_digit());
                }
                Token::Number(&self.text[start..self.position])
            }
            b'.' => {
                self.skip_while(is_name);
                Token::Directive(&self.text[start + 1..self.position])
            }
            b'"' => {
                self.skip_while(|byte| !matches!(byte, b'"' | b'\n'));
                self.position += usize::from(self.rest().starts_with(b"\""));
                Token::String
            }
            b'/' if self.rest().starts_with(b"*") => {
                self.position = self.text.len();
                Token::Punctuation(first)
            }
            _ if is_name(first) || first == b'%' => loop {
                self.skip_while(|byte| is_name(byte) || byte == b'.');
                if !self.rest().starts_with(b"::") {
                    break Token::Word(&self.text[start..self.position]);
                }
                self.position += 2;
            },
            _ => Token::Punctuation(first),
        }
    }
}
