//! What stands in each text field.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::gui::action::{Command, Field};
use crate::gui::kit::FrameStep;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forms>()
        .add_systems(Update, remember.in_set(FrameStep::Remember));
}

#[derive(Resource, Default)]
pub(crate) struct Forms(HashMap<Field, String>);

impl Forms {
    pub(crate) fn typed(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }
}

fn remember(mut forms: ResMut<Forms>, mut commands: MessageReader<Command>) {
    for command in commands.read() {
        if let Command::Typed(field, text) = command {
            forms.0.insert(*field, text.clone());
        }
    }
}
