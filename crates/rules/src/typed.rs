/// Turns the full-width forms that Chinese input methods type back into ASCII.
pub fn narrow(typed: &str) -> String {
    let narrow = |letter| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '。' => '.',
        _ => letter,
    };
    typed.chars().map(narrow).collect()
}
