photo-heic = { $file } is a HEIC photo, which PufferPet cannot read. Open it in a photo app, export or save it as JPEG, and use that copy.
photo-unknown-format = { $file } is not a JPEG, PNG or WebP picture.
photo-damaged = { $file } is damaged or incomplete: { $cause }
photo-too-many-pixels = { $file } is { $width } by { $height } pixels, over the limit of { $limit } megapixels. Use a smaller copy.
photo-cut-short = The end of { $file } is missing. Copy or download it again.
