//! Storage that hands out small indices, and uses them again.

use std::ops::{Index, IndexMut};

use super::event::Event;

/// Items come in chunks, so that growing never holds two copies.
const CHUNK: usize = 256;

pub struct Pool<T> {
    chunks: Vec<Vec<T>>,
    /// Items from here on are unused.
    end: u32,
    free: Vec<u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), end: 0, free: Vec::new() }
    }
}

impl<T> Pool<T> {
    /// An item as its last user left it, or else a `new` one.
    #[inline]
    pub fn take(&mut self, new: impl FnOnce() -> T) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            let (chunk, place) = (self.end as usize / CHUNK, self.end as usize % CHUNK);
            if chunk == self.chunks.len() {
                self.chunks.push(Vec::new());
            }
            if place == self.chunks[chunk].len() {
                self.chunks[chunk].push(new());
            }
            self.end += 1;
            self.end - 1
        })
    }

    pub fn give_back(&mut self, index: u32) {
        self.free.push(index);
    }

    pub fn give_all_back(&mut self) {
        self.free.clear();
        self.end = 0;
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

/// Events, each with a count of its uses.
#[derive(Default)]
pub struct Events(Pool<(Event, u32)>);

impl Events {
    /// It starts with one use.
    pub fn add(&mut self, event: Event) -> u32 {
        let index = self.0.take(|| (event, 0));
        self.0[index] = (event, 1);
        index
    }

    #[inline]
    pub fn retain(&mut self, index: u32) {
        self.0[index].1 += 1;
    }

    #[inline]
    pub fn release(&mut self, index: u32) {
        let uses = &mut self.0[index].1;
        *uses -= 1;
        if *uses == 0 {
            self.0.give_back(index);
        }
    }

    pub fn clear(&mut self) {
        self.0.give_all_back();
    }
}

impl Index<u32> for Events {
    type Output = Event;

    #[inline]
    fn index(&self, index: u32) -> &Event {
        &self.0[index].0
    }
}
