//! Sets an egui context up for the kit, and keeps the theme's colours in it.

use egui::{Context, CornerRadius, Id, Shadow, Stroke, Style, SurrenderFocusOn, style::ScrollAnimation, vec2};

use crate::{Font, UiScale, color32, fonts, metrics::CONTROL_HEIGHT, theme::Colors};

/// The caret shows for this long, and then hides for as long.
const CARET_BLINK_SECONDS: f32 = 0.53;

/// Gives a context the kit's fonts, input options and style. Call it once for each context, and follow it with
/// [`set_colors`].
pub fn install(ctx: &Context) {
    fonts::install(ctx);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.sync_window_theme = false;
        options.tessellation_options.feathering = false;
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
        // A slow click is still a click.
        options.input_options.max_click_duration = 60.0;
    });
    ctx.all_styles_mut(remove_stock_look);
}

/// Turns off egui's animations, shadows, rounded corners and text smoothing, and sets the kit's spacing.
fn remove_stock_look(style: &mut Style) {
    for font in style.text_styles.values_mut() {
        *font = Font::Regular.id(UiScale::default());
    }
    style.animation_time = 0.0;
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.interact_radius = 0.0;
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.interact_size = vec2(0.0, CONTROL_HEIGHT);
    style.spacing.extra_text_line_spacing = 0.0;
    // A page that replaces another in the same place is no mistake, and egui would outline it in red.
    #[cfg(debug_assertions)]
    {
        style.debug.warn_if_rect_changes_id = false;
        style.debug.show_unaligned = false;
        style.debug.consecutive_multipass_warning_cutoff = None;
    }

    let visuals = &mut style.visuals;
    visuals.disabled_alpha = 1.0;
    visuals.text_options.font_hinting = false;
    visuals.text_options.subpixel_binning = false;
    visuals.text_cursor.on_duration = CARET_BLINK_SECONDS;
    visuals.text_cursor.off_duration = CARET_BLINK_SECONDS;
    visuals.window_shadow = Shadow::NONE;
    visuals.popup_shadow = Shadow::NONE;
    visuals.window_corner_radius = CornerRadius::ZERO;
    visuals.menu_corner_radius = CornerRadius::ZERO;
}

/// Makes the controls paint in these colours. It is cheap when they are those already set.
pub fn set_colors(ctx: &Context, colors: &Colors) {
    if ctx.data(|data| data.get_temp(Id::NULL)) == Some(*colors) {
        return;
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, *colors));
    ctx.all_styles_mut(|style| {
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(color32(colors.text));
        visuals.panel_fill = color32(colors.face);
        visuals.window_fill = color32(colors.face);
    });
}

/// Returns the theme's colours, as they were last set.
///
/// # Panics
/// Panics if [`set_colors`] was never called: the kit has no colours of its own to fall back on.
pub fn colors(ctx: &Context) -> Colors {
    ctx.data(|data| data.get_temp(Id::NULL)).expect("kit::set_colors comes before any painting")
}

/// Colours what egui's text editor paints by itself.
pub(super) fn color_text_editing(style: &mut Style, colors: &Colors, scale: UiScale) {
    let pen = Stroke::new(scale.dot(), color32(colors.field_text));
    let visuals = &mut style.visuals;
    visuals.selection.bg_fill = color32(colors.selection);
    visuals.selection.stroke = Stroke::new(1.0, color32(colors.selection_text));
    visuals.text_cursor.stroke = pen;
    visuals.ime_composition.active_underline_stroke = pen;
    visuals.ime_composition.inactive_underline_stroke = pen;
}
