//! Packs every variable of a story into one number, so that the checker can hold a million states.

/// The variables may take this many bits. The checker packs the rest of a state above them.
pub const FACT_BITS: u32 = 96;

/// Holds the values of all a story's variables, each in a few bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(pub(super) u128);

/// Says which bits of `Facts` hold one story variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    shift: u32,
    /// This has a 1 for each of the variable's bits, before shifting.
    bits: u8,
    /// The variable never counts higher than this.
    pub max: u8,
}

impl Variable {
    /// Allocates the bits above those of `previous`. Returns `None` if too few are left.
    pub fn allocate_after(previous: Option<Self>, max: u8) -> Option<Self> {
        let shift = previous.map_or(0, |previous| previous.shift + previous.bits.count_ones());
        let bits = u8::MAX >> max.max(1).leading_zeros();
        (shift + bits.count_ones() <= FACT_BITS).then_some(Self { shift, bits, max })
    }

    pub fn mask(self) -> u128 {
        u128::from(self.bits) << self.shift
    }
}

impl Facts {
    pub fn get(self, variable: Variable) -> u8 {
        (self.0 >> variable.shift) as u8 & variable.bits
    }

    pub fn set(&mut self, variable: Variable, value: u8) {
        self.0 = self.0 & !variable.mask() | u128::from(value.min(variable.max)) << variable.shift;
    }

    /// Adds `change`, and stops at 0 and at the variable's maximum.
    pub fn add(&mut self, variable: Variable, change: i8) {
        self.set(variable, self.get(variable).saturating_add_signed(change));
    }
}

/// A test passes while a variable is from `min` to `max`, inclusive.
#[derive(Clone, Copy, Debug)]
pub struct RangeTest {
    pub variable: Variable,
    pub min: u8,
    pub max: u8,
}

/// A condition holds if all the tests of any one of its lists pass.
#[derive(Clone, Debug)]
pub struct Condition(pub Vec<Vec<RangeTest>>);

impl Condition {
    pub fn always() -> Self {
        Self(vec![Vec::new()])
    }

    pub fn holds(&self, facts: Facts) -> bool {
        let passes = |test: &RangeTest| {
            let value = facts.get(test.variable);
            test.min <= value && value <= test.max
        };
        self.0.iter().any(|tests| tests.iter().all(passes))
    }

    /// Returns the bits of `Facts` that the condition reads.
    pub fn mask(&self) -> u128 {
        self.0.iter().flatten().fold(0, |mask, test| mask | test.variable.mask())
    }
}

/// Lists names of pictures or tunes, each with the condition under which it applies.
#[derive(Clone, Debug)]
pub struct Alternatives(pub(super) Vec<(String, Condition)>);

impl Alternatives {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Returns every name whose condition holds.
    pub fn holding(&self, facts: Facts) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, when)| when.holds(facts)).map(|(name, _)| name.as_str())
    }

    /// Returns the first name whose condition holds.
    pub fn first(&self, facts: Facts) -> Option<&str> {
        self.0.iter().find(|(_, when)| when.holds(facts)).map(|(name, _)| name.as_str())
    }

    /// Returns the bits of `Facts` that the conditions read.
    pub fn mask(&self) -> u128 {
        self.0.iter().fold(0, |mask, (_, when)| mask | when.mask())
    }
}
