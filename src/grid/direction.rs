//! The four ways to move on a grid.

/// Up, down, left or right, as seen on the printed grid.
///
/// ```
/// use gridkit::Direction;
///
/// assert_eq!(Direction::from_letter(b'L'), Some(Direction::Left));
/// assert_eq!(Direction::Left.opposite().arrow(), b'>');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// All four, in the order up, right, down, left.
    ///
    /// ```
    /// assert_eq!(gridkit::Direction::CLOCKWISE[1], gridkit::Direction::Right);
    /// ```
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction of `U`, `D`, `L` or `R`.
    #[inline]
    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The direction of `^`, `v`, `<` or `>`.
    pub fn from_arrow(arrow: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.arrow() == arrow)
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> u8 {
        b"UDLR"[self as usize]
    }

    /// `^`, `v`, `<` or `>`.
    #[inline]
    pub fn arrow(self) -> u8 {
        b"^v<>"[self as usize]
    }

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// A quarter turn anticlockwise.
    #[must_use]
    #[inline]
    pub fn turn_left(self) -> Self {
        self.turn_right().opposite()
    }

    /// A quarter turn clockwise.
    ///
    /// ```
    /// use gridkit::Direction;
    ///
    /// assert_eq!(Direction::Right.turn_right(), Direction::Down);
    /// ```
    #[must_use]
    #[inline]
    pub fn turn_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }
}
