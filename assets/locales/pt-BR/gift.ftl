# Reading, checking and receiving a gift.
gift-too-long = { $key } tem { $length } caracteres, e o limite é { $limit }.
gift-bad-gate-codes = O portão aceita um ou dois códigos de { $length } dígitos cada.
gift-bad-safe = O cofre aceita { $length } símbolos entre: { $known }.
gift-bad-look = Um visual é um número de 1 a { $most }.
gift-bad-format = O primeiro formato é 1.
gift-too-new = Este presente é de um PufferPet mais novo (formato { $format }). Atualize para abri-lo.
gift-photo-missing = Não há { $file } na pasta do presente.
gift-picture-size = { $file } precisa ter { $width } x { $height } pixels.
gift-prop-outside = { $prop } sai da imagem de { $room }.
gift-prop-hidden = Não dá para clicar em { $prop } em { $room }: há algo na frente.
gift-packed = Presente salvo como { $file }.
gift-story = História
gift-original = A original
gift-from = De { $giver }
gift-tagline = Para { $player }, de { $giver }. Você tem até a meia-noite.
