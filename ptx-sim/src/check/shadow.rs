//! The past of each element of one buffer, one variable or a block's shared memory.
//!
//! An element is as wide as the narrowest access so far. Most are touched by one thread, and most of those by a warp
//! that takes 32 in a row, so there is a short form for each case.

use super::event::{Event, Touch};
use super::history::{self, History, Race, Record};
use super::ordering::Ordering;
use super::pool::{Events, Pool};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::program::Scope;

/// 32 elements.
#[derive(Clone, Copy)]
enum Row {
    Untouched,
    /// Each was last touched by its own lane of this event.
    Whole(u32),
    Cells(u32),
}

/// One element's past.
#[derive(Clone, Copy)]
enum Past {
    Untouched,
    One { event: u32, lane: usize },
    Many(u32),
}

/// A [`Past`] in four bytes.
#[derive(Clone, Copy)]
struct Cell(u32);

impl Cell {
    const UNTOUCHED: Self = Self(u32::MAX);
    const MANY: u32 = 1 << 31;

    /// If it fits.
    fn one(Record { event, lanes }: Record) -> Option<Self> {
        (lanes.is_power_of_two() && event < Self::MANY >> 5).then(|| Self(event << 5 | lanes.ilog2()))
    }

    fn past(self) -> Past {
        match self.0 {
            u32::MAX => Past::Untouched,
            Self::MANY.. => Past::Many(self.0 - Self::MANY),
            _ => Past::One { event: self.0 >> 5, lane: self.0 as usize % WARP_SIZE },
        }
    }
}

pub struct Shadow {
    /// The scope that holds every thread which can reach this memory.
    widest: Scope,
    /// The logarithm of an element's bytes.
    shift: u32,
    /// As far as any access has reached.
    rows: Vec<Row>,
    cells: Pool<[Cell; WARP_SIZE]>,
    histories: Pool<History>,
    events: Events,
    /// In shared memory the rows that are touched; elsewhere the elements that this block has given a history.
    recent: Vec<usize>,
}

impl Shadow {
    pub fn new(widest: Scope) -> Self {
        let (cells, histories, events) = Default::default();
        Self { widest, shift: 5, rows: Vec::new(), cells, histories, events, recent: Vec::new() }
    }

    /// Notes an event in which each group of lanes touches `size` bytes at an offset, or finds its race.
    pub fn visit(&mut self, new: Event, groups: &[(usize, Mask)], size: usize, order: &Ordering) -> Result<(), Race> {
        if size.ilog2() < self.shift {
            self.narrow(size.ilog2(), order);
        }
        let (event, first) = (self.events.add(new), groups[0].0 >> self.shift);
        let is_row = size == 1 << self.shift
            && first.is_multiple_of(WARP_SIZE)
            && groups.len() == WARP_SIZE
            && groups.iter().zip(first..).all(|(&(offset, _), element)| offset >> self.shift == element);
        if !(is_row && self.visit_row(first / WARP_SIZE, event)) {
            for &(offset, lanes) in groups {
                for element in offset >> self.shift..(offset + size) >> self.shift {
                    self.visit_element(element, &new, Record { event, lanes }, order)?;
                }
            }
            if is_row && new.is_plain_write() {
                self.join_row(first / WARP_SIZE, event);
            }
        }
        self.events.release(event);
        Ok(())
    }

    /// Forgets every access to shared memory, when all that follow are sure to come after them.
    pub fn clear(&mut self) {
        self.recent.drain(..).for_each(|row| self.rows[row] = Row::Untouched);
        self.cells.give_all_back();
        self.histories.give_all_back();
        self.events.clear();
    }

    /// Shortens the histories that a block has left in global memory, now that it has ended.
    pub fn settle(&mut self, order: &Ordering) {
        while let Some(element) = self.recent.pop() {
            let Row::Cells(cells) = self.rows[element / WARP_SIZE] else { continue };
            let cell = &mut self.cells[cells][element % WARP_SIZE];
            let Past::Many(index) = cell.past() else { continue };
            self.histories[index].thin(&mut self.events, order);
            if let &[Record { event, lanes }] = self.histories[index].records()
                && order.is_stranded(&self.events[event])
                && let Some(one) = Cell::one(Record { event, lanes: 1 << lanes::first(lanes) })
            {
                *cell = one;
                self.histories.give_back(index);
            }
        }
    }

    #[inline]
    fn row(&mut self, index: usize) -> Row {
        if index >= self.rows.len() {
            self.rows.resize(index + 1, Row::Untouched);
        }
        self.rows[index]
    }

    fn set_row(&mut self, index: usize, row: Row) {
        if self.widest == Scope::Block && matches!(self.rows[index], Row::Untouched) {
            self.recent.push(index);
        }
        self.rows[index] = row;
    }

    /// Whether the row could keep its short form.
    fn visit_row(&mut self, index: usize, event: u32) -> bool {
        match self.row(index) {
            Row::Untouched => {}
            Row::Whole(old) if self.events[old].warp == self.events[event].warp => {
                if adds_nothing(&self.events[event], &self.events[old]) {
                    return true;
                } else if !history::supersedes(&self.events[event], &self.events[old], true) {
                    return false;
                }
                self.events.release(old);
            }
            Row::Whole(_) | Row::Cells(_) => return false,
        }
        self.events.retain(event);
        self.set_row(index, Row::Whole(event));
        true
    }

    /// Gives the short form back to a row that one event has written.
    fn join_row(&mut self, index: usize, event: u32) {
        let Row::Cells(cells) = self.rows[index] else { return };
        self.cells[cells].into_iter().for_each(|cell| self.release(cell));
        self.cells.give_back(cells);
        self.events.retain(event);
        self.rows[index] = Row::Whole(event);
    }

    /// The index of a row's cells.
    #[inline]
    fn split_row(&mut self, index: usize, order: &Ordering) -> u32 {
        let mut cells = [Cell::UNTOUCHED; WARP_SIZE];
        match self.row(index) {
            Row::Cells(cells) => return cells,
            Row::Untouched => {}
            Row::Whole(event) => {
                cells = std::array::from_fn(|lane| self.cell_of(&[Record { event, lanes: 1 << lane }], order));
                self.events.release(event);
            }
        }
        let place = self.cells.take(|| cells);
        self.cells[place] = cells;
        self.set_row(index, Row::Cells(place));
        place
    }

    #[inline]
    fn visit_element(&mut self, element: usize, new: &Event, record: Record, order: &Ordering) -> Result<(), Race> {
        let cells = self.split_row(element / WARP_SIZE, order);
        let old = self.cells[cells][element % WARP_SIZE];
        let cell = match old.past() {
            Past::Untouched => self.cell_of(&[record], order),
            Past::One { event, lane } => {
                let earlier = Record { event, lanes: 1 << lane };
                history::check(&[earlier], new, record.lanes, &self.events, order)?;
                let is_repeat = self.events[event].warp == new.warp && earlier.lanes & record.lanes != 0;
                if is_repeat && earlier.lanes == record.lanes && adds_nothing(new, &self.events[event]) {
                    return Ok(());
                }
                let is_alone = history::supersedes(new, &self.events[event], is_repeat);
                self.cell_of(&[earlier, record][usize::from(is_alone)..], order)
            }
            Past::Many(index) => {
                self.histories[index].check(new, record.lanes, self.widest, &self.events, order)?;
                if !new.is_plain_write() {
                    self.events.retain(record.event);
                    self.histories[index].push(record, &mut self.events, order);
                    return Ok(());
                }
                self.cell_of(&[record], order)
            }
        };
        self.release(old);
        self.cells[cells][element % WARP_SIZE] = cell;
        if self.widest == Scope::Device && matches!(cell.past(), Past::Many(_)) {
            self.recent.push(element);
        }
        Ok(())
    }

    #[inline(always)]
    fn cell_of(&mut self, records: &[Record], order: &Ordering) -> Cell {
        records.iter().for_each(|record| self.events.retain(record.event));
        if let &[record] = records
            && let Some(cell) = Cell::one(record)
        {
            return cell;
        }
        let index = self.histories.take(History::default);
        self.histories[index].forget();
        records.iter().for_each(|&record| self.histories[index].push(record, &mut self.events, order));
        Cell(Cell::MANY + index)
    }

    #[inline(always)]
    fn release(&mut self, cell: Cell) {
        match cell.past() {
            Past::Untouched => {}
            Past::One { event, .. } => self.events.release(event),
            Past::Many(index) => {
                self.histories[index].records().iter().for_each(|record| self.events.release(record.event));
                self.histories.give_back(index);
            }
        }
    }

    /// Cuts each element into several with its past.
    #[cold]
    fn narrow(&mut self, shift: u32, order: &Ordering) {
        let (parts, mut pasts) = (1 << (self.shift - shift), Vec::new());
        for index in 0..self.rows.len() {
            if !matches!(self.rows[index], Row::Untouched) {
                let cells = self.split_row(index, order);
                pasts.extend((index * WARP_SIZE..).zip(self.cells[cells]));
            }
        }
        (self.shift, self.rows, self.recent) = (shift, Vec::new(), Vec::new());
        self.cells.give_all_back();
        for (element, old) in pasts {
            let records = match old.past() {
                Past::Untouched => continue,
                Past::One { event, lane } => vec![Record { event, lanes: 1 << lane }],
                Past::Many(index) => self.histories[index].records().to_vec(),
            };
            for part in element * parts..(element + 1) * parts {
                let (cells, cell) = (self.split_row(part / WARP_SIZE, order), self.cell_of(&records, order));
                self.cells[cells][part % WARP_SIZE] = cell;
            }
            self.release(old);
        }
    }
}

/// For two accesses by one thread: whether the second only reads back the first, with no meeting between.
fn adds_nothing(new: &Event, old: &Event) -> bool {
    old.is_plain_write() && old.time == new.time && matches!(new.touch, Touch::Read | Touch::Guess)
}
