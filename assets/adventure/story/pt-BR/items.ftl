### What is carried, and what combines.

item-lighter = Isqueiro
item-lighter-look = Meu isqueiro. Quer dizer, o isqueiro de alguém. Isqueiro não tem dono, tem fase.
item-lighter-useless = Eu podia tacar fogo, mas aí teria o mesmo problema, pegando fogo.

item-joint =
    { $family ->
        [yes] Incenso
       *[no] Baseado
    }
item-joint-look =
    { $family ->
        [yes] Um incenso aroma "Paz Interior". Ele brilha um pouquinho. Só falta acender.
       *[no] Uma ponta, guardada pra emergências. Ela brilha um pouquinho. Só falta acender.
    }
item-joint-useless =
    { $family ->
        [yes] Isso aí não precisa de paz interior. Eu preciso.
       *[no] Isso aí não precisa relaxar. Eu preciso.
    }

item-receipt = Notinha
item-receipt-look = Uma notinha do Jantô, transparente de gordura. Tem o mesmo logo do cadeado.
item-receipt-useless = Acho que isso aí não tem reembolso.

item-hallway_key = Chave do corredor
item-hallway_key-look = Uma chave pesada, pra porta pesada da escada. Já estava criando raiz.
item-hallway_key-useless = Ela é da porta pesada da escada. É uma chave monogâmica.

item-rake = Minirrastelo
item-rake-look = Pequeno, mas de aço. Esses dentes abrem uma lata ou peneiram uma caixa de areia.
item-rake-useless = Dei uma rasteladinha. Ficou rasteladinho.

item-broom = Vassoura
item-broom-look = Dois metros de alcance. Não tem modo avião; eu testei, e ainda bem que ninguém viu.
item-broom-useless = Maldição eu aceito. Maldição com faxina já é acúmulo de função.

item-sanitizer = Álcool em gel
item-sanitizer-look = Álcool setenta. "Altamente inflamável. Mantenha longe de churrasqueiras." Que sugestão específica.
item-sanitizer-useless = Mata 99,9% dos germes e 0% das maldições. Mas queima que é uma beleza.

item-cat_food = Lata de ração
item-cat_food-look = Salmão Supremo. O anel quebrou, então preciso de algo com dentes de aço pra forçar a tampa.
item-cat_food-useless = Fechada, é só um peso de papel com foto de peixe.

item-open_cat_food = Lata aberta
item-open_cat_food-look = Marrom, trêmula e potente. Melhor servir numa mesa logo, antes que a minha fome aumente.
item-open_cat_food-useless = Só um ser vivo aqui quer isso, e ele faz questão de comer à mesa.

item-living_room_key = Chave da sala
item-living_room_key-look = A chave da sala. Tem forma de peixe, o que explica as marcas de dente.
item-living_room_key-useless = Não, essa é da porta da sala, lá no corredor.

item-diary = Diário de { $giver }
item-diary-look = Eu reconheço essa letra em qualquer lugar. Ler já é com o farmacêutico.
item-diary-useless = É particular. Só eu posso xeretar.

item-ice_key = Chave de gelo
item-ice_key-look = Uma chave de gelo, meio parruda. Com um calorzinho de leve, ela afina.
item-ice_key-useless = Agora está molhado, e eu não sinto o dedão. É enxugar gelo ao contrário.

item-melted_ice_key = Chave meio derretida
item-melted_ice_key-look = Um número menor, no ponto pra uma fechadura de gelo. Está escorrendo até o cotovelo.
item-melted_ice_key-useless = Ping, ping. Isso tem que ir pra fechadura da adega enquanto ainda é chave.

item-dirty_key = Chave suja
item-dirty_key-look = Tem uma chave em algum lugar dentro disso. Ela precisa de um lencinho, e eu, de outra mão.
item-dirty_key-useless = Não. A lista de coisas em que isso encostou tem que continuar curta.

item-wet_wipes = Lenços umedecidos
item-wet_wipes-look = Sobrou um, de lavanda. Estou guardando pra algo realmente indizível.
item-wet_wipes-useless = Isso é sujeira comum. O último lenço nasceu pra coisa pior.

item-bedroom_key = Chave do quarto
item-bedroom_key-look = A chave do quarto. Brilha. Cheira a lavanda. Mas eu sei, e ela sabe.
item-bedroom_key-useless = Depois de tudo que a gente passou, essa chave vai é na porta do quarto.

item-old_note = Bilhete antigo
item-old_note-look = Três desenhos, em ordem: um salgado em forma de gota, um coraçãozinho e { $giver } naquela foto.
item-old_note-useless = Não é pra usar, é pra encenar. Peça em três placas, em cartaz no closet.

item-phone = Celular
item-phone-look = Novinho, chocado por gato e sem nenhum aplicativo de idiomas. Tem uma mensagem só.
item-phone-useless = Nem pensar. Ainda está sem película.

item-wine = Vinho
item-wine-look = "Notas de cereja, carvalho e gritos ao longe." Boa safra.
item-wine-useless = É uma oferenda, e esse aí não é o santo.

item-clothes = Roupa
item-clothes-look = Meu tamanho, minha cor, e tem BOLSO. Alguém andou prestando atenção.
item-clothes-useless = Aí não ia cair bem. Cai bem em mim.

item-chocolates = Chocolates
item-chocolates-look = Doze quadradinhos. O ritual não deve precisar de doze. Onze quadradinhos.
item-chocolates-useless = Isso eu não divido nem com os vivos.

item-cheese = Queijo
item-cheese-look = Tem cheiro de meia assombrada, e eu nunca quis tanto uma coisa.
item-cheese-useless = Estou com o queijo na mão, mas isso aí não é a faca.

nothing_combines = Encostei um no outro e esperei. Não rolou química. Vão ficar só na amizade.

can_opened = Dente na borda, uma alavanquinha e... viva a gambiarra!
can_opened-2 = Nossa, subiu. Agora é servir em algum lugar bem longe daquela prateleira.

key_wiped = Não olha, não respira, não olha, não respira...
key_wiped-2 = O último lenço umedecido dá tudo de si. Faltavam dois dias para ele se aposentar.
key_wiped-3 = Tem forma de coração, igual ao cadeado. É a chave do quarto! Esse assunto morre aqui.

egg_smoke =
    { $family ->
        [yes] Maldição, casa assombrada e nada de janta. Se existe hora pra Paz Interior...
       *[no] Maldição, casa assombrada e nada de janta. Eu disse que era pra emergências.
    }
egg_smoke-2 =
    { $family ->
        [yes] O incenso pega. { $player } respira fundo. Respira de novo. Senta no chão de perna cruzada.
       *[no] { $player } dá um trago. Depois outro, para conferir o primeiro. Depois o terceiro, para desempatar.
    }
egg_smoke-3 =
    { $family ->
        [yes] Ommm. Essa casa não é assombrada, sabe? Ela só acumula muita tensão na laje. Gratidão, laje.
       *[no] Nooossa. A casa está respirando. Isso, casa. Puxa... prende... solta...
    }
egg_smoke-4 =
    { $family ->
        [yes] E fantasma é só um lençol que aprendeu a desapegar.
       *[no] Pera. Fantasma usa lençol. Então fantasma de lençol de elástico... ninguém consegue dobrar.
    }
egg_smoke-5 = Eu tinha um negócio até meia-noite. Com uma corjinha. Uma coxuja. Uma... cuscuja?

egg_owl = CORUJA! É CO-RU-JA! E que cheiro é esse? Não me diga que... você queimou TUDO?
egg_owl-2 =
    { $family ->
        [yes] Era o Incenso Encantado da Serenidade! Só fazem um a cada mil anos!
       *[no] Era a Erva Encantada da Serenidade! Só dá uma vez a cada mil anos!
    }
egg_owl-3 =
    { $family ->
        [yes] Se me desse uma fungadinha, eu relaxava pela primeira vez desde 1340. Tirava a maldição. Ia fazer cerâmica em Cunha.
       *[no] Se passasse a bola, eu relaxava pela primeira vez desde 1340. Tirava a maldição. Ia vender miçanga na praia.
    }
egg_owl-4 =
    { $pronouns ->
        [she] Mas a madame ofereceu? NÃO! Então a maldição CONTINUA, e vai resolver enigma como todo mundo!
        [he] Mas o bonito ofereceu? NÃO! Então a maldição CONTINUA, e vai resolver enigma como todo mundo!
       *[they] Mas a criatura ofereceu? NÃO! Então a maldição CONTINUA, e vai resolver enigma como todo mundo!
    }
egg_owl-5 = Sua cabeça dá a volta inteira e você só enxerga o lado ruim.
egg_owl-6 = Eu... MEIA-NOITE!
egg_owl-7 = Tchau, cuscuja. Valeu a pena.
