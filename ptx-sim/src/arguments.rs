//! The values that a launch passes to a kernel.

use std::any::{TypeId, type_name};

use bytemuck::NoUninit;
use half::{bf16, f16};

/// A kernel's arguments.
///
/// - A tuple of up to 16 [values](Argument), such as `&(data, 0.5f32, 3u32)`. Each must have its parameter's size, and
///   an integer is not taken for a float, nor a float for an integer.
/// - An array, slice or vector of `u64`, such as `&[input, output, 3]`. Each scalar is one element, extended with zeros
///   or with its sign, and a struct takes one for every eight bytes. A float is its bits; those of a small integer are
///   refused, since they come from a mistaken `as u64`.
/// - A `[Vec<u8>]` of each parameter's bytes, for a caller that has checked their [types](crate::Module::parameter_types).
pub trait Arguments {
    #[doc(hidden)]
    fn given(&self) -> Given<'_>;
}

/// One argument: a number, an address from [`Memory::upload`](crate::Memory::upload), any other type without padding
/// (`bytemuck::NoUninit`), or a [`Struct`].
pub trait Argument {
    #[doc(hidden)]
    fn value(&self) -> Value;
}

/// A `#[repr(C)]` struct, as the tuple of its fields: `Struct((data, 3u32))`. Unlike a `Pod` type, it may have padding.
#[derive(Clone, Copy, Debug)]
pub struct Struct<Fields>(pub Fields);

/// What PTX says of a parameter: its kind, and its size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterType {
    /// An integer or an address. Compilers declare signed ones as unsigned, and some declare 16-bit floats so too.
    Integer(usize),
    /// A float.
    Float(usize),
    /// A struct; or any number, since some compilers declare all as bits.
    Untyped(usize),
}

pub enum Given<'a> {
    Words(&'a [u64]),
    Values(Vec<Value>),
}

pub struct Value {
    pub type_name: &'static str,
    pub bytes: Vec<u8>,
    pub is_float: bool,
    pub is_integer: bool,
    align: usize,
}

impl<T: NoUninit> Argument for T {
    fn value(&self) -> Value {
        macro_rules! is_among {
            ($($type:ty),+) => { [$(TypeId::of::<$type>()),+].contains(&TypeId::of::<T>()) };
        }
        Value {
            type_name: type_name::<T>(),
            bytes: bytemuck::bytes_of(self).to_vec(),
            is_float: is_among!(f16, bf16, f32, f64),
            is_integer: is_among!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize),
            align: align_of::<T>(),
        }
    }
}

fn struct_of(fields: &[Value]) -> Value {
    let (mut bytes, align) = (Vec::new(), fields.iter().map(|field| field.align).fold(1, usize::max));
    for field in fields {
        bytes.resize(bytes.len().next_multiple_of(field.align), 0);
        bytes.extend(&field.bytes);
    }
    bytes.resize(bytes.len().next_multiple_of(align), 0);
    Value { type_name: "Struct", bytes, is_float: false, is_integer: false, align }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        #[allow(non_snake_case)]
        impl<$first: Argument, $($rest: Argument),*> Arguments for ($first, $($rest),*) {
            fn given(&self) -> Given<'_> {
                let ($first, $($rest),*) = self;
                Given::Values(vec![$first.value(), $($rest.value()),*])
            }
        }

        #[allow(non_snake_case)]
        impl<$first: Argument, $($rest: Argument),*> Argument for Struct<($first, $($rest),*)> {
            fn value(&self) -> Value {
                let ($first, $($rest),*) = &self.0;
                struct_of(&[$first.value(), $($rest.value()),*])
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N O P);

impl Arguments for () {
    fn given(&self) -> Given<'_> {
        Given::Values(Vec::new())
    }
}

impl Arguments for [Vec<u8>] {
    fn given(&self) -> Given<'_> {
        let value = |bytes| Value { type_name: "Vec<u8>", bytes, is_float: false, is_integer: false, align: 1 };
        Given::Values(self.iter().cloned().map(value).collect())
    }
}

macro_rules! words {
    ($([$($generics:tt)*] $type:ty),+) => {$(
        impl<$($generics)*> Arguments for $type {
            fn given(&self) -> Given<'_> {
                Given::Words(self)
            }
        }
    )+};
}

words!([] [u64], [const N: usize] [u64; N], [] Vec<u64>, [] Box<[u64]>);

impl<T: Arguments + ?Sized> Arguments for &T {
    fn given(&self) -> Given<'_> {
        (**self).given()
    }
}
