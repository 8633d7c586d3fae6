from station.simulation.ladle.dataset import SEEDS
from station.simulation.ladle.trials import FIRST_SCENE


def test_trials_show_the_model_no_scene_that_it_was_trained_on():
    assert all(seeds.stop <= FIRST_SCENE for seeds in SEEDS.values())
