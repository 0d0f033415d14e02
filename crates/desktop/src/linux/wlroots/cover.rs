//! Makes one of our windows look as it did while it covers the whole screen.

use base::geometry::Rect;
use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT,
    connection::Connection,
    errors::ReplyOrIdError,
    protocol::xproto::{
        ConfigureWindowAux, ConnectionExt as _, CreateGCAux, CreateWindowAux, GcontextWrapper, PixmapWrapper,
        SubwindowMode, Window, WindowClass,
    },
};

use crate::{
    WindowPicture,
    system::{connection::X11Connection, frame_store::FrameStore},
};

/// Holds two windows inside one of ours. A clear veil hides all of it, so that nothing repaints it at its new size. On
/// the veil, a stand-in shows its picture in its place.
pub struct Cover {
    veil: Window,
    stand_in: Window,
    frames: FrameStore,
}

impl Cover {
    /// The stand-in starts at `rect`, with a copy of what `window` shows now. The last requests are only queued.
    pub fn new(server: &X11Connection, window: Window, rect: Rect, screen: Rect) -> Result<Self, ReplyOrIdError> {
        let x = &server.x;
        let shown = x.get_geometry(window)?.reply()?;
        let copy = PixmapWrapper::create_pixmap(x, shown.depth, window, shown.width, shown.height)?;
        let options = CreateGCAux::new().subwindow_mode(SubwindowMode::INCLUDE_INFERIORS).graphics_exposures(0);
        let context = GcontextWrapper::create_gc(x, window, &options)?;
        x.copy_area(window, copy.pixmap(), context.gcontext(), 0, 0, 0, 0, shown.width, shown.height)?;

        let open = |parent, rect: Rect, background: CreateWindowAux| -> Result<Window, ReplyOrIdError> {
            let id = x.generate_id()?;
            let [left, top] = [rect.x, rect.y].map(|edge| edge as i16);
            let [width, height] = [rect.width, rect.height].map(|side| side.max(1) as u16);
            let depth = COPY_DEPTH_FROM_PARENT;
            let class = WindowClass::INPUT_OUTPUT;
            x.create_window(depth, id, parent, left, top, width, height, 0, class, COPY_FROM_PARENT, &background)?;
            x.map_window(id)?;
            Ok(id)
        };
        let veil = open(window, screen, CreateWindowAux::new().background_pixel(0))?;
        let stand_in = open(veil, rect, CreateWindowAux::new().background_pixmap(copy.pixmap()))?;
        Ok(Self { veil, stand_in, frames: FrameStore::new(server, stand_in, shown.depth)? })
    }

    /// Moves the stand-in, and gives it a new picture and size if there is a picture.
    pub fn show(
        &mut self,
        server: &X11Connection,
        rect: Rect,
        picture: Option<&WindowPicture>,
    ) -> Result<(), ReplyOrIdError> {
        let moved = ConfigureWindowAux::new().x(rect.x).y(rect.y);
        let Some(picture) = picture else { return Ok(server.x.configure_window(self.stand_in, &moved).map(drop)?) };
        self.frames.set_background(server, [rect.width, rect.height], picture)?;
        let resized = moved.width(rect.width.max(1) as u32).height(rect.height.max(1) as u32);
        server.x.configure_window(self.stand_in, &resized)?;
        server.x.clear_area(false, self.stand_in, 0, 0, 0, 0)?;
        Ok(())
    }

    pub fn remove(self, server: &X11Connection) -> Result<(), ReplyOrIdError> {
        server.x.destroy_window(self.veil)?;
        self.frames.free(server)
    }
}
