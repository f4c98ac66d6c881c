//! What stands in each text field.

use std::collections::HashMap;

use bevy::prelude::*;
use room::{BadText, Name, Remark, TableName};

use super::alert::Toast;
use crate::gui::action::{Command, Field};
use crate::gui::kit::{FieldOverflow, FrameStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forms>().add_systems(
        Update,
        (remember, report_overflow).in_set(FrameStep::Remember),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Forms {
    typed: HashMap<Field, String>,
    /// How often a field's text was replaced. A field keeps its own, so its screen then draws a new one.
    pub(crate) fills: u32,
}

impl Forms {
    pub(crate) fn typed(&self, field: Field) -> &str {
        self.typed.get(&field).map_or("", String::as_str)
    }

    /// Why what stands in a field for a name or for chat will not be taken. An empty one is no fault.
    pub(crate) fn fault(&self, field: Field) -> Option<BadText> {
        let typed = self.typed(field);
        match field {
            _ if typed.trim().is_empty() => None,
            Field::Nickname | Field::CircleName => typed.parse::<Name>().err(),
            Field::TableName => typed.parse::<TableName>().err(),
            Field::Chat => typed.parse::<Remark>().err(),
            // Their screens have more to say.
            Field::Circle
            | Field::Address
            | Field::HostToCheck
            | Field::Code
            | Field::MoveFile
            | Field::Hand(_) => None,
        }
    }
}

fn report_overflow(mut overflows: MessageReader<FieldOverflow>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(overflows.read().map(|_| Toast::FieldOverflow));
}

fn remember(mut forms: ResMut<Forms>, mut commands: MessageReader<Command>) {
    for command in commands.read() {
        if let Command::Typed(field, text) | Command::Fill(field, text) = command {
            forms.typed.insert(*field, text.clone());
            forms.fills += u32::from(matches!(command, Command::Fill(..)));
        }
    }
}
