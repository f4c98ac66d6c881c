//! Copies text, and says whether that worked.

use bevy::prelude::*;

use super::alert::Toast;
use crate::gui::action::Command;
use crate::gui::kit::FrameStep;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, copy.in_set(FrameStep::Exchange));
}

fn copy(
    mut commands: MessageReader<Command>,
    mut clipboard: ResMut<Clipboard>,
    mut toasts: MessageWriter<Toast>,
) {
    for command in commands.read() {
        if let Command::Copy(words) = command {
            toasts.write(match clipboard.set_text(words) {
                Ok(()) => Toast::Copied,
                Err(_) => Toast::CannotCopy,
            });
        }
    }
}
