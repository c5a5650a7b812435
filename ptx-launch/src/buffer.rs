//! Arrays in a device's memory.

use std::fmt::{self, Debug};
use std::marker::PhantomData;

use bytemuck::{Pod, bytes_of, cast_slice, cast_slice_mut};

use crate::device::{Backend, SimulatedMemory};
use crate::gpu::Allocation;
use crate::{Device, Error};

/// An array on a [`Device`]. It keeps what each launch writes, until it is dropped.
pub struct Buffer<T> {
    device: Device,
    storage: Storage,
    len: usize,
    elements: PhantomData<T>,
}

enum Storage {
    Gpu(Allocation),
    Simulated(SimulatedMemory, u64),
}

const WITHIN_ITS_BUFFER: &str = "the simulator holds a buffer until it is dropped";

impl<T> Buffer<T> {
    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device that holds it.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Where it starts on the device: for a pointer to a later element, or a pointer in another buffer.
    pub fn address(&self) -> u64 {
        match &self.storage {
            Storage::Gpu(allocation) => allocation.address(),
            Storage::Simulated(_, address) => *address,
        }
    }

    fn match_length(&self, host: &[T]) -> Result<(), Error> {
        if host.len() == self.len { Ok(()) } else { Err(Error::Length { buffer: self.len, host: host.len() }) }
    }
}

impl<T: Pod> Buffer<T> {
    pub(crate) fn copy_of(device: &Device, values: &[T]) -> Result<Self, Error> {
        let storage = match &device.0 {
            Backend::Gpu(gpu) => Storage::Gpu(Allocation::copy_of(gpu, cast_slice(values))?),
            Backend::Simulator(memory) => Storage::Simulated(memory.clone(), memory.lock().upload(values)),
        };
        Ok(Self { device: device.clone(), storage, len: values.len(), elements: PhantomData })
    }

    pub(crate) fn zeros(device: &Device, len: usize) -> Result<Self, Error> {
        let bytes = std::alloc::Layout::array::<T>(len).map_err(|_| Error::TooLarge(len))?.size();
        let Some(gpu) = device.gpu() else { return Self::copy_of(device, &vec![T::zeroed(); len]) };
        let storage = Storage::Gpu(Allocation::zeros(gpu, bytes)?);
        Ok(Self { device: device.clone(), storage, len, elements: PhantomData })
    }

    /// Copies it to the host.
    ///
    /// # Errors
    ///
    /// If the driver fails.
    pub fn download(&self) -> Result<Vec<T>, Error> {
        match &self.storage {
            Storage::Gpu(allocation) => {
                let mut values = vec![T::zeroed(); self.len];
                allocation.read(cast_slice_mut(&mut values)).map(|()| values)
            }
            Storage::Simulated(memory, address) => {
                Ok(memory.lock().download(*address, self.len).expect(WITHIN_ITS_BUFFER))
            }
        }
    }

    /// Replaces every element. The address stays the same.
    ///
    /// # Errors
    ///
    /// If the lengths differ, or the driver fails.
    pub fn write(&mut self, values: &[T]) -> Result<(), Error> {
        self.match_length(values)?;
        match &mut self.storage {
            Storage::Gpu(allocation) => allocation.write(cast_slice(values))?,
            Storage::Simulated(memory, address) => memory.lock().write(*address, values).expect(WITHIN_ITS_BUFFER),
        }
        Ok(())
    }
}

impl<T: Pod + Debug> Buffer<T> {
    /// Checks that it has the bits of `expected`. So the zeros differ, and so do NaNs of another sign or payload.
    ///
    /// # Errors
    ///
    /// [`Error::Difference`] names the first element that differs. Also if the lengths differ, or the driver fails.
    pub fn check(&self, expected: &[T]) -> Result<(), Error> {
        self.check_by(expected, |found, expected| bytes_of(found) == bytes_of(expected))
    }

    /// [`check`](Self::check), with a test of your own for the buffer's element and the host's. A GPU's NaN is seldom the
    /// host's, for one:
    ///
    /// ```
    /// let buffer = ptx_launch::Device::simulator().upload(&[1.0, f32::from_bits(0x7fff_ffff)])?;
    /// buffer.check_by(&[1.0, f32::NAN], |a, b| a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan())?;
    /// # Ok::<(), ptx_launch::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `check`.
    pub fn check_by(&self, expected: &[T], mut agree: impl FnMut(&T, &T) -> bool) -> Result<(), Error> {
        self.match_length(expected)?;
        let found = self.download()?;
        let mut differing = (0..self.len).filter(|&index| !agree(&found[index], &expected[index]));
        let Some(index) = differing.next() else { return Ok(()) };
        let ([found, expected], count) = (tell_apart([found[index], expected[index]]), 1 + differing.count());
        Err(Error::Difference { index, found, expected, device: self.device.to_string(), count, len: self.len })
    }
}

/// Two NaNs print alike, so those get their bytes too.
fn tell_apart<T: Pod + Debug>(values: [T; 2]) -> [String; 2] {
    let texts = values.map(|value| format!("{value:?}"));
    if texts[0] != texts[1] {
        texts
    } else {
        values.map(|value| format!("{value:?} (bytes {:02x?})", bytes_of(&value)))
    }
}

impl<T> Debug for Buffer<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Buffer").field("device", &self.device).field("len", &self.len).finish_non_exhaustive()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Self::Simulated(memory, address) = self {
            memory.lock().free(*address).expect(WITHIN_ITS_BUFFER);
        }
    }
}
