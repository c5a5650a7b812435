//! The values that a launch passes. Each becomes one of the simulator's, which checks it against its parameter for both
//! kinds of device.

use bytemuck::NoUninit;

use crate::{Buffer, Device, Error};

/// A kernel's arguments.
///
/// - A tuple of up to 16 [values](Argument), such as `(&buffer, 0.5f32, 3u32)`. Each must have its parameter's size, and
///   an integer is not taken for a float, nor a float for an integer.
/// - Where their number is known only at run time, a `&[u64]` of [addresses](Buffer::address) and other
///   [words](ptx_sim::Arguments).
pub trait Arguments {
    #[doc(hidden)]
    fn on(self, device: &Device) -> Result<impl ptx_sim::Arguments, Error>;
}

/// One argument: a `&Buffer` for a pointer, a number, any other type without padding (`bytemuck::NoUninit`), or a
/// [`Struct`]. PTX does not say what a pointer points to, so a buffer's type of element is not checked.
pub trait Argument {
    #[doc(hidden)]
    fn on(self, device: &Device) -> Result<impl ptx_sim::Argument, Error>;
}

/// A `#[repr(C)]` struct, as the tuple of its fields: `Struct((&buffer, 3u32))`. Unlike a `Pod` type, it may have padding.
#[derive(Clone, Copy, Debug)]
pub struct Struct<Fields>(pub Fields);

impl<T: NoUninit> Argument for T {
    fn on(self, _: &Device) -> Result<impl ptx_sim::Argument, Error> {
        Ok(self)
    }
}

impl<T> Argument for &Buffer<T> {
    fn on(self, device: &Device) -> Result<impl ptx_sim::Argument, Error> {
        if self.device().shares_memory_with(device) { Ok(self.address()) } else { Err(Error::ForeignBuffer) }
    }
}

impl Arguments for &[u64] {
    fn on(self, _: &Device) -> Result<impl ptx_sim::Arguments, Error> {
        Ok(self)
    }
}

impl Arguments for () {
    fn on(self, _: &Device) -> Result<impl ptx_sim::Arguments, Error> {
        Ok(())
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        #[allow(non_snake_case)]
        impl<$first: Argument, $($rest: Argument),*> Arguments for ($first, $($rest),*) {
            fn on(self, device: &Device) -> Result<impl ptx_sim::Arguments, Error> {
                let ($first, $($rest),*) = self;
                Ok(($first.on(device)?, $($rest.on(device)?),*))
            }
        }

        #[allow(non_snake_case)]
        impl<$first: Argument, $($rest: Argument),*> Argument for Struct<($first, $($rest),*)> {
            fn on(self, device: &Device) -> Result<impl ptx_sim::Argument, Error> {
                let ($first, $($rest),*) = self.0;
                Ok(ptx_sim::Struct(($first.on(device)?, $($rest.on(device)?),*)))
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N O P);
