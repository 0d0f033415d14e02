//! Every variable of a story in one number, so that the checker can hold a million states.

/// How many bits the variables may take. The checker packs the rest of a state above them.
pub const FACT_BITS: u32 = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(pub(super) u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    shift: u32,
    ones: u8,
    pub most: u8,
}

impl Variable {
    /// Takes the bits above those of `previous`, if enough are left.
    pub fn after(previous: Option<Self>, most: u8) -> Option<Self> {
        let shift = previous.map_or(0, |previous| previous.shift + previous.ones.count_ones());
        let ones = u8::MAX >> most.max(1).leading_zeros();
        (shift + ones.count_ones() <= FACT_BITS).then_some(Self { shift, ones, most })
    }

    pub fn mask(self) -> u128 {
        u128::from(self.ones) << self.shift
    }
}

impl Facts {
    pub fn get(self, variable: Variable) -> u8 {
        (self.0 >> variable.shift) as u8 & variable.ones
    }

    pub fn set(&mut self, variable: Variable, value: u8) {
        self.0 = self.0 & !variable.mask() | u128::from(value.min(variable.most)) << variable.shift;
    }

    pub fn add(&mut self, variable: Variable, change: i8) {
        self.set(variable, self.get(variable).saturating_add_signed(change));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub variable: Variable,
    pub least: u8,
    pub most: u8,
}

/// Holds if all the tests of any one list do.
#[derive(Clone, Debug)]
pub struct Condition(pub Vec<Vec<Test>>);

impl Condition {
    pub fn always() -> Self {
        Self(vec![Vec::new()])
    }

    pub fn holds(&self, facts: Facts) -> bool {
        let passes = |test: &Test| {
            let value = facts.get(test.variable);
            test.least <= value && value <= test.most
        };
        self.0.iter().any(|tests| tests.iter().all(passes))
    }

    /// The bits that it reads.
    pub fn mask(&self) -> u128 {
        self.0.iter().flatten().fold(0, |mask, test| mask | test.variable.mask())
    }
}

/// Names of pictures or tunes, each with the condition under which it is the one.
#[derive(Clone, Debug)]
pub struct Alternatives(pub(super) Vec<(String, Condition)>);

impl Alternatives {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn holding(&self, facts: Facts) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, when)| when.holds(facts)).map(|(name, _)| name.as_str())
    }

    pub fn first(&self, facts: Facts) -> Option<&str> {
        self.0.iter().find(|(_, when)| when.holds(facts)).map(|(name, _)| name.as_str())
    }

    pub fn mask(&self) -> u128 {
        self.0.iter().fold(0, |mask, (_, when)| mask | when.mask())
    }
}
