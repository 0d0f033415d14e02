//! Gives a layered window its pixels and its outline.

use std::{
    ptr::{null, null_mut},
    slice,
};

use base::geometry::Rect;
use windows_sys::Win32::{
    Foundation::{HWND, POINT, SIZE, TRUE},
    Graphics::Gdi::{
        AC_SRC_ALPHA, AC_SRC_OVER, BI_RGB, BITMAPINFO, BITMAPINFOHEADER, BLENDFUNCTION, CreateCompatibleDC,
        CreateDIBSection, DIB_RGB_COLORS, DeleteDC, DeleteObject, ExtCreateRegion, RDH_RECTANGLES, RGNDATAHEADER,
        SelectObject, SetWindowRgn,
    },
    UI::WindowsAndMessaging::{ULW_ALPHA, UpdateLayeredWindow},
};

/// Moves the window to `rect` and shows `frame` in it, which is premultiplied and starts with the top row. Windows
/// keeps a copy, so the window needs no painting when it moves or is uncovered.
pub fn show_frame(hwnd: HWND, rect: Rect, frame: &[u32]) {
    if frame.len() as i64 != i64::from(rect.width) * i64::from(rect.height) {
        return;
    }
    let header = BITMAPINFOHEADER {
        biSize: size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: rect.width,
        // A negative height puts the top row first.
        biHeight: -rect.height,
        biPlanes: 1,
        biBitCount: 32,
        biCompression: BI_RGB,
        ..Default::default()
    };
    let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
    let blend = BLENDFUNCTION {
        BlendOp: AC_SRC_OVER as u8,
        BlendFlags: 0,
        SourceConstantAlpha: u8::MAX,
        AlphaFormat: AC_SRC_ALPHA as u8,
    };
    let place = POINT { x: rect.x, y: rect.y };
    let size = SIZE { cx: rect.width, cy: rect.height };
    let mut pixels = null_mut();
    // SAFETY: the bitmap has as many pixels as the frame. It is deleted after the context that has it selected.
    unsafe {
        let bitmap = CreateDIBSection(null_mut(), &format, DIB_RGB_COLORS, &mut pixels, null_mut(), 0);
        if bitmap.is_null() {
            return;
        }
        slice::from_raw_parts_mut(pixels.cast(), frame.len()).copy_from_slice(frame);
        let source = CreateCompatibleDC(null_mut());
        SelectObject(source, bitmap);
        UpdateLayeredWindow(hwnd, null_mut(), &place, &size, source, &POINT::default(), 0, &blend, ULW_ALPHA);
        DeleteDC(source);
        DeleteObject(bitmap);
    }
}

/// Cuts the window to `parts`, or makes it whole if there are none. Outside them nothing is drawn, and the mouse, a pen
/// and a finger all reach what is below.
pub fn set_region(hwnd: HWND, parts: &[Rect]) {
    let edges = |rect: &Rect| [rect.x, rect.y, rect.right(), rect.bottom()];
    let region = parts.iter().copied().reduce(Rect::union).map_or(null_mut(), |bounds| {
        let header = [size_of::<RGNDATAHEADER>() as i32, RDH_RECTANGLES as i32, parts.len() as i32, 0];
        let data: Vec<i32> = header.into_iter().chain(edges(&bounds)).chain(parts.iter().flat_map(edges)).collect();
        // SAFETY: an RGNDATA is these four numbers, the bounds and then the rectangles.
        unsafe { ExtCreateRegion(null(), size_of_val(data.as_slice()) as u32, data.as_ptr().cast()) }
    });
    // SAFETY: the window owns the region once it has taken it. A null one is allowed in both calls.
    unsafe {
        if SetWindowRgn(hwnd, region, TRUE) == 0 {
            DeleteObject(region);
        }
    }
}
