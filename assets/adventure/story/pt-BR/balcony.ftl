### The balcony, with five pots and a rake.

scene-balcony = A sacada

balcony_arrival = Cinco vasos e um rastelinho. Se eu fosse uma chave reserva, estaria onde alguém andou cavando.

balcony-ghost_dog = Cachorro fantasma
balcony-ghost_dog-look = Mandaram fingir de morto, e ele é um menino muito, muito obediente. Em vida, era caramelo.
balcony-lantern = Lampião
balcony-lantern-look = Uma luz portátil, superprática, grudada no chão pela ferrugem. Alguém quer que eu faça tudo do jeito difícil.
balcony-gnome = Anão de jardim
balcony-gnome-look = Olho vermelho, cara de paisagem, bem do lado do regador. Ele sabe o que houve com o manjericão.
balcony-moon = Lua
balcony-moon-look = Cheia, enorme e perto demais. Parece um pão de queijo. Tudo parece. Eu não jantei.
balcony-hammock = Rede
balcony-hammock-look = Balançando sem ninguém. Até os mortos estão tendo uma noite melhor que a minha.
balcony-pot_1 = Samambaia
balcony-pot_1-look = Samambaia. Sobreviveu aos dinossauros e talvez sobreviva aos cuidados de { $giver }.
balcony-pot_2 = Cacto
balcony-pot_2-look = Um cacto que sabe impor limites. A terapia dele está em dia.
balcony-pot_3 = Planta carnívora
balcony-pot_3-look = Ela estala a boca quando eu olho. Mais uma que não jantou.
balcony-pot_4 = Espada-de-são-jorge
balcony-pot_4-look = Serve pra espantar o mal. Tinha UMA função. A terra foi remexida faz pouco tempo.
balcony-pot_5 = Finado manjericão
balcony-pot_5-look = O manjericão. Esse não foi a maldição: morreu no carro, voltando do mercado.
balcony-rake = Minirrastelo
balcony-rake-look = Um rastelo de boneca, com dentes de aço de verdade. Tem cara de coisa que eu vou usar duas vezes.
balcony-back = Para a escada
balcony-back-look = De volta pra escada. O outro jeito de descer é mais rápido, mas só funciona uma vez.

pot_1_dug = Terra, raiz e um papelzinho: "Não é neste. Beijo, { $giver }."
pot_2_dug = Ai. Nada de chave. Ai. Por que eu fui conferir?
pot_3_dug = Ela me mordeu! E depois cuspiu, o que ofende mais. Nada de chave.
pot_4_dug = Terra fofa, uma minhoca de toalha e... a chave do corredor! Desculpa, minhoca. Fica à vontade.
pot_5_dug = Não há chave. Uma vozinha sussurra "pesssto" e enfim descansa em paz.
pot_searched_already = Já cavei aí. Mais um pouco e vira agronegócio.
rake_taken = Um minirrastelo! Forte pra abrir lata, fino pra peneirar areia. Sinto um minipoder.
