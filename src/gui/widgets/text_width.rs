use room::TableName;

/// With `…` in place of what is wider than about `ems` Chinese characters.
pub(crate) fn short_table_name(name: &TableName, ems: usize) -> String {
    let (shown, mut quarters) = (name.shown(), 0);
    let end = shown.char_indices().find(|&(_, letter)| {
        quarters += quarter_ems(letter);
        quarters > 4 * ems
    });
    match end {
        Some((end, _)) => format!("{}…", &shown[..end]),
        None => shown,
    }
}

pub(crate) fn width_in_ems(words: &str) -> f32 {
    words.chars().map(quarter_ems).sum::<usize>() as f32 / 4.0
}

/// An estimate, since a screen is described before its text is measured.
fn quarter_ems(letter: char) -> usize {
    match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 4,
        'A'..='Z' | '&' => 3,
        ' '..='~' => 2,
        _ => 4,
    }
}
