//! Reads a module in one pass. PTX declares every name but a label before its use.

mod body;
mod initialiser;
mod instruction;
mod lexer;
mod literal;
mod memory;
mod operand;
mod refusal;
mod scope;
mod variable;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use self::body::PendingJump;
use self::lexer::{Lexer, Token};
use self::scope::{Scopes, Symbol, defined_twice};
use self::variable::Element;
use crate::isa::Operation;
use crate::program::{Function, Parameter, Program, RESERVED_REGISTERS, Register};
use crate::types::Type;
use crate::{Error, Signatures, limits};

struct Parser<'a> {
    lexer: Lexer<'a>,
    scopes: Scopes<'a>,
    program: Program,
    /// The function being read.
    function: Function,
    pending_jumps: Vec<PendingJump<'a>>,
    /// Its predicate registers.
    predicates: Vec<Range<Register>>,
    /// Each opcode met so far. A large module has only a few hundred.
    operations: HashMap<&'a str, Decoded>,
    instructions: usize,
    variable_bytes: usize,
}

#[derive(Clone)]
struct Decoded {
    operation: Operation,
    /// The type of the sources, and those that have it.
    ty: Option<Type>,
    typed: Range<usize>,
}

pub fn program(text: &str) -> Result<Program, Error> {
    limits::check("bytes of PTX", text.len(), limits::TEXT_BYTES)?;
    let mut parser = Parser::new(text)?;
    while parser.lexer.token != Token::End {
        parser.module_directive()?;
    }
    Ok(parser.program)
}

/// Passes over all but the target and the heads of the kernels.
pub fn signatures(text: &str) -> Result<Signatures, Error> {
    let (mut parser, mut signatures) = (Parser::new(text)?, Signatures { target: None, kernels: BTreeMap::new() });
    loop {
        match parser.lexer.advance() {
            Token::Directive("target") => signatures.target = Some(parser.lexer.word()?.into()),
            Token::Directive("entry") => {
                let kernel = parser.kernel_head()?;
                signatures.kernels.insert(kernel.name.clone(), kernel);
            }
            Token::End => return Ok(signatures),
            _ => {}
        }
    }
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self, Error> {
        static PROGRAMS: AtomicU64 = AtomicU64::new(0);
        let lexer = Lexer::new(text);
        if !text.contains('\n') && text.split_once("//").is_some_and(|(_, rest)| rest.trim_end().contains('\r')) {
            return Err(lexer.error("the lines end in CR alone, so as in ptxas a comment hides the rest: use LF"));
        }
        Ok(Self {
            lexer,
            scopes: Scopes::default(),
            program: Program { identity: PROGRAMS.fetch_add(1, Ordering::Relaxed), ..Program::default() },
            function: Function::default(),
            pending_jumps: Vec::new(),
            predicates: Vec::new(),
            operations: HashMap::new(),
            instructions: 0,
            variable_bytes: 0,
        })
    }

    fn module_directive(&mut self) -> Result<(), Error> {
        let directive = match self.lexer.token {
            Token::Directive(directive) => directive,
            // LLVM's debug information marks the ends of sections with labels.
            Token::Word(label) if label.starts_with('$') => {
                return self.lexer.word().and_then(|_| self.lexer.expect(b':'));
            }
            _ => return Err(self.lexer.expected("a directive")),
        };
        match directive {
            "version" => {
                self.lexer.advance();
                let numbers = if let Token::Number(text) = self.lexer.token { text.split_once('.') } else { None };
                let version = numbers.and_then(|(major, minor)| major.parse().ok().zip(minor.parse().ok()));
                self.program.target.version = Some(version.ok_or_else(|| self.lexer.expected("a version"))?);
                self.lexer.advance();
            }
            "target" => {
                self.lexer.advance();
                self.target_word()?;
                while self.lexer.eat(b',') {
                    self.target_word()?;
                }
            }
            "address_size" => {
                self.lexer.advance();
                if !self.lexer.eat_token(Token::Number("64")) {
                    return Err(self.lexer.expected("an address size of 64"));
                }
            }
            "file" => self.lexer.skip_line(),
            "pragma" => self.lexer.skip_past(b';')?,
            "section" => self.lexer.skip_past(b'}')?,
            // With one module there is nothing to link.
            "visible" | "weak" | "common" => drop(self.lexer.advance()),
            "extern" => {
                self.lexer.advance();
                if let Token::Directive("global" | "const") = self.lexer.token {
                    self.lexer.advance();
                    self.variables("extern")?;
                }
            }
            "global" | "const" | "shared" => {
                self.lexer.advance();
                self.variables(directive)?;
            }
            "entry" | "func" => {
                self.lexer.advance();
                self.function(directive == "entry")?;
            }
            _ => return Err(self.lexer.expected("a supported directive")),
        }
        Ok(())
    }

    fn target_word(&mut self) -> Result<(), Error> {
        let (line, word) = (self.lexer.line, self.lexer.word()?);
        self.program.target.add(word).map_err(|kind| kind.at(line))
    }

    fn function(&mut self, is_kernel: bool) -> Result<(), Error> {
        let results = self.parameter_list()?;
        let (line, name) = (self.lexer.line, self.lexer.word()?);
        let params = self.parameter_list()?;
        let index = self.declare_function(name)?;
        let tuned = self.tuning_directives()?;
        if self.lexer.eat(b';') {
            return Ok(());
        }
        if self.program.functions[index].is_defined() {
            return Err(defined_twice(name).at(line));
        }
        self.function =
            Function { name: name.into(), is_kernel, frame_align: 1, registers: RESERVED_REGISTERS, ..tuned };
        self.scopes.open().map_err(|kind| kind.at(line))?;
        self.function.results = self.place_in_frame(&results)?;
        self.function.params = self.place_in_frame(&params)?;
        self.predicates.clear();
        self.body()?;
        self.scopes.close();
        self.program.functions[index] = std::mem::take(&mut self.function);
        Ok(())
    }

    /// A kernel without its body.
    fn kernel_head(&mut self) -> Result<Function, Error> {
        let (name, params) = (self.lexer.word()?, self.parameter_list()?);
        self.function = Function { name: name.into(), is_kernel: true, ..self.tuning_directives()? };
        self.scopes.open().map_err(|kind| kind.at(self.lexer.line))?;
        self.function.params = self.place_in_frame(&params)?;
        self.scopes.close();
        Ok(std::mem::take(&mut self.function))
    }

    fn declare_function(&mut self, name: &'a str) -> Result<usize, Error> {
        if let Some(Symbol::Function(index)) = self.scopes.find(name) {
            return Ok(index);
        }
        let index = self.program.functions.len();
        self.program.functions.push(Function { name: name.into(), ..Function::default() });
        self.define(name, Symbol::Function(index)).map(|()| index)
    }

    fn parameter_list(&mut self) -> Result<Vec<variable::Declarator<'a>>, Error> {
        if !self.lexer.eat(b'(') {
            return Ok(Vec::new());
        }
        self.lexer.list(b')', |lexer| {
            if !lexer.eat_token(Token::Directive("param")) {
                return Err(lexer.expected("`.param`"));
            }
            Element::parse(lexer)?.declarator(lexer)
        })
    }

    fn place_in_frame(&mut self, params: &[variable::Declarator<'a>]) -> Result<Vec<Parameter>, Error> {
        params.iter().map(|param| Ok(Parameter { place: self.frame_variable(param)?, kind: param.kind })).collect()
    }

    /// A function with nothing but its bounds on the block.
    fn tuning_directives(&mut self) -> Result<Function, Error> {
        let mut function = Function::default();
        loop {
            match self.lexer.token {
                Token::Directive("pragma") => self.lexer.skip_past(b';')?,
                Token::Directive("maxntid") => {
                    function.max_threads = Some(self.block_shape()?.into_iter().fold(1, usize::saturating_mul));
                }
                Token::Directive("reqntid") => function.required_block = Some(self.block_shape()?),
                Token::Directive("minnctapersm" | "maxnctapersm" | "maxnreg" | "noreturn")
                | Token::Number(_)
                | Token::Punctuation(b',') => drop(self.lexer.advance()),
                _ => return Ok(function),
            }
        }
    }

    /// The one to three sizes after a directive.
    fn block_shape(&mut self) -> Result<[usize; 3], Error> {
        self.lexer.advance();
        let mut shape = [literal::size(&mut self.lexer)?, 1, 1];
        for size in &mut shape[1..] {
            if self.lexer.eat(b',') {
                *size = literal::size(&mut self.lexer)?;
            }
        }
        Ok(shape)
    }

    fn define(&mut self, name: &'a str, symbol: Symbol) -> Result<(), Error> {
        self.scopes.define(name, symbol).map_err(|kind| kind.at(self.lexer.line))
    }
}
