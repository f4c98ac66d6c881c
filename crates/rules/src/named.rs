/// Gives `.name()` to every enum that derives `strum::IntoStaticStr`.
pub trait Named {
    /// The variant's name in JSON lines, files and translation keys. Users rely on these
    /// spellings, so a variant that is renamed must keep its own with `#[strum(serialize)]`.
    fn name(&self) -> &'static str;
}

impl<T> Named for T
where
    for<'a> &'static str: From<&'a T>,
{
    fn name(&self) -> &'static str {
        self.into()
    }
}
