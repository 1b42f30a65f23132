//! Random choices that can be replayed and shrunk.

use super::recipe::{Cut, Recipe, Reply, Size, Tape};
use crate::grid::{Grid, Point};
use std::ops::{Range, RangeInclusive};

/// The source of a generator's choices. A seed gives the same ones on every platform.
///
/// `stress` shrinks an input by making it again with lower choices, and with items, rows and
/// columns left out. So put the simplest option first, and build with [`list`](Self::list) and
/// [`grid`](Self::grid). Empty ranges and empty options panic.
///
/// ```
/// let mut random = gridkit::local::Random::new(7);
/// let mut maze = random.grid(2..=9, 2..=9, |random| random.weighted(b".#", &[3, 1]));
/// let start = random.point(&maze);
/// maze[start] = b'S';
/// assert!((2..=9).contains(&maze.width()));
/// ```
pub struct Random {
    state: u64,
    size: Size,
    replay: Option<(Vec<u64>, Cut)>,
    drawn: usize,
    tape: Tape,
    reply: Option<Reply>,
    /// The rows and the columns of the latest grid, which points refer to.
    sides: [Run; 2],
}

/// How many items are drawn, and which of them are then left out.
#[derive(Clone, Default)]
struct Run {
    count: usize,
    dropped: Range<usize>,
}

impl Random {
    /// Choices of any size within the limits.
    ///
    /// In a generator that `judge` runs, the first one made follows the tool, which sets
    /// its size and replays its choices to shrink an input.
    pub fn new(seed: u64) -> Self {
        let Some((recipe, reply)) = Reply::requested() else {
            return Self::following(Recipe::Fresh(seed, Size::UpTo(100)));
        };
        let mut random = Self::following(recipe);
        random.reply = Some(reply);
        random
    }

    fn following(recipe: Recipe) -> Self {
        let (state, size, replay) = match recipe {
            Recipe::Fresh(seed, size) => (seed, size, None),
            Recipe::Replay(draws, cut) => (0, Size::UpTo(100), Some((draws, cut))),
        };
        Self { state, size, replay, drawn: 0, tape: Tape::default(), reply: None, sides: Default::default() }
    }

    /// The side that `--size` asked for. [`grid`](Self::grid) follows it by itself.
    pub fn side(&self) -> Option<usize> {
        match self.size {
            Size::Side(side) => Some(side),
            _ => None,
        }
    }

    /// Ends the program as wrongly used, if `--size` asked for a side under `least`.
    pub fn require_side(&self, least: usize) {
        if self.side().is_some_and(|side| side < least) {
            super::program::say(format!("this problem needs a --size of at least {least}"));
            std::process::exit(2);
        }
    }

    /// Any number in `range`, each as likely.
    pub fn number<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let (least, span) = bounds(range);
        narrow(least + i128::from(self.draw(span, |random| random.up_to(span))))
    }

    /// A number that says how large the input is: small early in `stress`, the most in `bench`,
    /// and often at either end.
    pub fn amount<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let (least, span) = bounds(range);
        narrow(least + i128::from(self.draw(span, |random| random.fresh_amount(span))))
    }

    fn fresh_amount(&mut self, span: u64) -> u64 {
        let Size::UpTo(percent) = self.size else { return span };
        // The percentage is of the bits, so that small sizes get as many rounds as large ones.
        let bits = (u64::from(u64::BITS - span.leading_zeros()) * percent.min(100) + 99) / 100;
        let most = span.min(1u64.checked_shl(bits as u32).unwrap_or(span));
        let any = self.up_to(most);
        match self.up_to(4) {
            0 => 0,
            1 => most,
            _ => any,
        }
    }

    /// One of `options`, each as likely.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.number(1..=options.len()) - 1]
    }

    /// One of `options`, each as likely as its weight says.
    pub fn weighted<T: Copy>(&mut self, options: &[T], weights: &[u64]) -> T {
        assert_eq!(options.len(), weights.len(), "each option needs a weight");
        let index = self.draw(options.len() as u64 - 1, |random| {
            let mut ticket = random.up_to(weights.iter().sum::<u64>().saturating_sub(1));
            let mut index = 0;
            while index < weights.len() && ticket >= weights[index] {
                ticket -= weights[index];
                index += 1;
            }
            index as u64
        });
        options[index as usize]
    }

    /// Puts `items` in any order, each as likely. It shrinks to the order that they had.
    ///
    /// ```
    /// let mut numbers = [1, 2, 3, 4, 5];
    /// gridkit::local::Random::new(7).shuffle(&mut numbers);
    /// assert_eq!(numbers.iter().sum::<i32>(), 15);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index - 1, self.number(index - 1..=items.len() - 1));
        }
    }

    /// A list whose length is an [`amount`](Self::amount).
    pub fn list<T>(&mut self, lengths: RangeInclusive<usize>, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let run = self.run(lengths);
        self.repeat(&run, item)
    }

    /// A grid whose sides are each an [`amount`](Self::amount), or what `--size` says.
    pub fn grid<T>(
        &mut self,
        heights: RangeInclusive<usize>,
        widths: RangeInclusive<usize>,
        mut cell: impl FnMut(&mut Self) -> T,
    ) -> Grid<T> {
        let side = self.side();
        let [down, across] = [heights, widths].map(|limits| self.run(side.map_or(limits, |side| side..=side)));
        let rows = self.repeat(&down, |random| random.repeat(&across, &mut cell));
        let (height, width) = (rows.len(), across.count - across.dropped.len());
        self.sides = [down, across];
        Grid { height, width, cells: rows.into_iter().flatten().collect() }
    }

    /// A point of `grid`. On the latest grid, it keeps to its cell while others are left out.
    pub fn point<T>(&mut self, grid: &Grid<T>) -> Point {
        let [row, column] = [(0, grid.height()), (1, grid.width())].map(|(axis, side)| {
            let Range { start, end } = self.sides[axis].dropped;
            let drawn = self.number(1..=side + (end - start)) - 1;
            let kept = (drawn - (drawn.clamp(start, end) - start)).min(side - 1);
            self.lower_last_draw(drawn - kept);
            kept as i32
        });
        Point::new(row, column)
    }

    fn run(&mut self, lengths: RangeInclusive<usize>) -> Run {
        let (place, least) = (self.drawn, *lengths.start());
        let count = self.amount(lengths);
        let dropped = match &self.replay {
            Some((_, Cut { length, items })) if *length == place => items.clone(),
            _ => 0..0,
        };
        let is_possible = dropped.end <= count && count - dropped.len() >= least;
        let dropped = if is_possible { dropped } else { 0..0 };
        self.lower_last_draw(dropped.len());
        if let Some(place) = self.tape.draws.len().checked_sub(1) {
            self.tape.lengths.push((place, count - dropped.len()));
        }
        Run { count, dropped }
    }

    fn repeat<T>(&mut self, run: &Run, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = Vec::with_capacity(run.count);
        for index in 0..run.count {
            let (draws, lengths) = (self.tape.draws.len(), self.tape.lengths.len());
            let item = item(self);
            if run.dropped.contains(&index) {
                self.tape.draws.truncate(draws);
                self.tape.lengths.truncate(lengths);
            } else {
                items.push(item);
            }
        }
        items
    }

    /// The next choice from 0 to `most`: replayed, or else a `fresh` one.
    fn draw(&mut self, most: u64, fresh: impl FnOnce(&mut Self) -> u64) -> u64 {
        let replayed = self.replay.as_ref().map(|(draws, _)| *draws.get(self.drawn).unwrap_or(&0));
        let draw = replayed.unwrap_or_else(|| fresh(self)).min(most);
        self.drawn += 1;
        // Inputs beyond the limits are never shrunk, and their tape would be huge.
        if self.side().is_none() {
            self.tape.draws.push(draw);
        }
        draw
    }

    /// Lowers the latest draw to what it is after a cut.
    fn lower_last_draw(&mut self, less: usize) {
        if let Some(draw) = self.tape.draws.last_mut() {
            *draw -= less as u64;
        }
    }

    /// SplitMix64, scaled to the range.
    fn up_to(&mut self, most: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(bits ^ bits >> 31) * (u128::from(most) + 1)) >> 64) as u64
    }
}

impl Drop for Random {
    fn drop(&mut self) {
        if let Some(reply) = &self.reply {
            reply.send(&self.tape);
        }
    }
}

/// The least value, and how far it is to the greatest.
fn bounds<T: TryInto<i128>>(range: RangeInclusive<T>) -> (i128, u64) {
    let (least, most) = range.into_inner();
    let [least, most] = [least, most].map(|end| end.try_into().ok().expect("the range fits an i128"));
    (least, u64::try_from(most - least).expect("the range is empty, or has over 2^64 numbers"))
}

fn narrow<T: TryFrom<i128>>(number: i128) -> T {
    T::try_from(number).ok().expect("it is within its range")
}
