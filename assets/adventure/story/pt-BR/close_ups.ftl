### Notes, locks and choices.

close_up-receipt = Notinha da entrega
close_up-owl_note = Bilhete da Coruja
close_up-diary = Diário de { $giver }
close_up-ric_note = Bilhete de { $giver }
close_up-phone_riddle = Uma nova mensagem
close_up-old_note = Bilhete antigo
close_up-message = Para { $player }
close_up-freezer = Congelador
close_up-padlock = Cadeado do Jantô
close_up-safe = Cofre
close_up-stove = Fogão de indução
close_up-sombra = Como tirar { $cat } daí?
close_up-duel_1 = Responda rimando com "sequência"!
close_up-duel_2 = Responda rimando com "estudo"!
close_up-duel_3 = Acabe com ela rimando com "lembrado"!

note-receipt =
    JANTÔ - já jantô hoje?
    1 coxinha tamanho família
    1 salada (cancelada)
    Cliente: { $giver }
    { $gate_clue }
note-owl_note =
    Prezada criatura,
    Já vai? Não vai. A maldição está pregada nesta casa, e você também. Dever de casa: levar CINCO OFERENDAS ao escritório até meia-noite. Atraso desconta uma alma.
    Vide figuras. Eu que desenhei.
    A Coruja
note-diary = { $diary }
note-ric_note =
    { $player },
    Os chocolates iam derreter, então pus no fundo do congelador. Ele deu de fazer CHAVES de gelo em vez de cubos. Tire TODAS e eles aparecem.
    P.S.: Não bata palmas! { $cat } tem horror a aplauso.
    { $giver }
note-phone_riddle =
    NÚMERO OCULTO

    Nada se abre a quem não aguenta o calor. Mas vá em fogo baixo: quem aguenta demais vira poça.
note-old_note =
    Guarda-roupa, caso eu esqueça (vou):
    diga sem palavras, nesta ordem.
note-message = { $message }

option-stove-off = Desligado
option-stove-low = Baixo
option-stove-medium = Médio
option-stove-high = Alto
option-sombra-yell = Gritar
option-sombra-pspsps = Fazer "pspsps"
option-sombra-clap = Bater palmas
option-duel_1-blunder = Eu até ajoelhava, mas você já viu esse chão?
option-duel_1-rhyme = Um espanador de gravata. Haja paciência.
option-duel_1-ramble = Eu ia estudar, mas tive um imprevisto.
option-duel_2-ramble = Desculpa, dá pra voltar na parte da sopa?
option-duel_2-blunder = Pode apitar. Eu visualizo e não respondo.
option-duel_2-rhyme = Ajustes. Notificações. Mudo.
option-duel_3-rhyme = Por quem me escondeu cinco presentes. Desinstalado.
option-duel_3-ramble = Pela farmácia. Eles sempre mandam um cupom.
option-duel_3-blunder = Por quem me escondeu cinco presentes. Cancelar inscrição.

symbol-circle = círculo
symbol-triangle = triângulo
symbol-square = quadrado
symbol-diamond = losango

fridge_note = Cofre do queijo. NÃO ESQUECER!

note_fetched = Geladeira de verdade? No mundo real? Eu moro lá! Espera aqui, que eu vou nadando buscar o bilhete.
note_fetched-2 = Ele não passa de volta, então vou colar na sua área de trabalho, fora desta janela. É, na sua. Você aí, com o mouse.
