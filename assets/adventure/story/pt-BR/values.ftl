### The title, the speakers, and the defaults that a giver can replace.

title = Aniversário de Halloween

speaker-player = { $player }
speaker-owl = A Coruja
speaker-giver = { $giver }

value-gate_clue =
    Tel.: (00) 90000-{ $gate_codes }

    Letra miúda: o código de entrega são os quatro últimos dígitos do seu telefone.
value-diary =
    { $player },
    Ando escorregando entre o nosso mundo e este, de Halloween, e agora entalei. Que fome! Tem queijo no cofre do banheiro, mas esqueci a senha. Eu anotei, juro: está na geladeira. A geladeira DE VERDADE, no mundo real.
    Sinto mais falta de você que do almoço.
    { $giver }
value-message =
    { $occasion ->
        [birthday] Feliz aniversário, { $player }!
        [anniversary] Feliz aniversário pra nós, { $player }!
       *[other] Feliz Halloween, { $player }!
    }

    Eu esqueço senha, chave e o que fui fazer na cozinha. Só nunca esqueci a sorte que eu tenho. Um dia com você atrás do outro: essa é a única sequência que eu não quero perder.

    Com todo o meu amor,
    { $giver }
value-present_phone = um celular novo, sem coruja dentro
value-present_wine = uma garrafa do vinho bom
value-present_clothes = a roupa que você estava "só olhando"
value-present_chocolates = uma caixa inteira de bombons
value-present_cheese = um queijo de personalidade forte
value-hidden_phone = Está no armário da sala, debaixo de { $cat }.
value-hidden_wine = Está na cozinha, tomando uma fresca.
value-hidden_clothes = Está no guarda-roupa, lá no fundo.
value-hidden_chocolates = Está no congelador, atrás do pote de feijão.
value-hidden_cheese = Abra a geladeira e siga o seu nariz.
