/// A rule that a table may set in its own way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HouseRule {
    /// On the command line, in files and in translation keys.
    pub name: &'static str,
    /// The default first.
    pub values: &'static [&'static str],
    /// Whether any whole number from 1 is valid too. The numbers in `values` are then the usual ones.
    pub numeric: bool,
}

impl HouseRule {
    pub const fn one_of(name: &'static str, values: &'static [&'static str]) -> HouseRule {
        HouseRule {
            name,
            values,
            numeric: false,
        }
    }
}
