use room::TableName;

/// With `…` in place of what passes `columns`. A Latin letter takes one, and any other two.
pub(crate) fn short_table_name(name: &TableName, columns: usize) -> String {
    let (shown, mut taken) = (name.shown(), 0);
    let end = shown.char_indices().find(|(_, letter)| {
        taken += if letter.is_ascii() { 1 } else { 2 };
        taken > columns
    });
    match end {
        Some((end, _)) => format!("{}…", &shown[..end]),
        None => shown,
    }
}
