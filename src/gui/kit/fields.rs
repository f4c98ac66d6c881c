//! What a text field takes: one line, of a bounded length.
//!
//! Bevy's own limit drops a paste or an input method's commit without a word.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

/// In characters. It is far more than any field's text may have, so that its screen can say what is
/// wrong with a long one.
const MOST_TYPED: usize = 500;

/// Text was left out of a field, since it would not fit.
#[derive(Message)]
pub(crate) struct FieldOverflow;

pub(super) fn vet_edits(
    mut fields: Query<&mut EditableText>,
    mut clipboard: ResMut<Clipboard>,
    mut overflows: MessageWriter<FieldOverflow>,
) {
    for mut field in (fields.iter_mut()).filter(|field| !field.pending_edits.is_empty()) {
        let paste = || clipboard.fetch_text().poll_result()?.ok();
        if !keep_what_fits(&mut field, paste) {
            overflows.write(FieldOverflow);
        }
    }
}

/// Whether everything did.
fn keep_what_fits(field: &mut EditableText, mut paste: impl FnMut() -> Option<String>) -> bool {
    let selected = field.editor().selected_text().unwrap_or_default();
    let kept = (field.value().chars().count()).saturating_sub(selected.chars().count());
    let (mut room, mut all_fit) = (MOST_TYPED.saturating_sub(kept), true);
    for edit in &mut field.pending_edits {
        if matches!(edit, TextEdit::Paste) {
            *edit = TextEdit::Insert(paste().unwrap_or_default().trim().into());
        }
        let (TextEdit::Insert(text) | TextEdit::ImeCommit { value: text }) = edit else {
            continue;
        };
        let length = text.chars().count();
        all_fit &= length <= room;
        if text.is_empty() || length > room {
            // It ends a composition as a commit would, and leaves any selection alone.
            *edit = TextEdit::clear_ime_compose();
        } else {
            room -= length;
            *text = text.replace(|it: char| it.is_whitespace(), " ").into();
        }
    }
    all_fit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_or_a_paste_is_taken_whole_on_one_line_or_reported() {
        let commit = |text: &str| TextEdit::ImeCommit { value: text.into() };
        let nothing = TextEdit::clear_ime_compose();
        for (room, edit, taken) in [
            (2, commit("炸弹"), commit("炸弹")),
            (1, commit("炸弹"), nothing.clone()),
            (3, TextEdit::Paste, TextEdit::Insert("a b".into())),
            (2, TextEdit::Paste, nothing.clone()),
        ] {
            let mut field = EditableText::new("好".repeat(MOST_TYPED - room));
            field.pending_edits = vec![edit];
            let fits = keep_what_fits(&mut field, || Some("a\nb\r\n".to_owned()));
            assert_eq!((fits, field.pending_edits), (taken != nothing, vec![taken]));
        }
    }
}
